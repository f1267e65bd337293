using System;
using System.Collections.Concurrent;
using System.Threading;
using System.Threading.Tasks;

namespace CoreAI
{
    /// <summary>A main thread for a program with no engine. Unity and Godot have their own.</summary>
    public sealed class MainLoop : SynchronizationContext
    {
        readonly BlockingCollection<Action> posted = new BlockingCollection<Action>();

        /// <summary>Runs every callback on this thread, until the program's task ends.</summary>
        public static void Run(Func<Task> program)
        {
            var before = Current;
            var loop = new MainLoop();
            SetSynchronizationContext(loop);
            try
            {
                var task = program();
                task.ContinueWith(_ => loop.posted.Add(() => { }), TaskScheduler.Default);
                while (!task.IsCompleted) loop.posted.Take()();
                task.GetAwaiter().GetResult();
            }
            finally { SetSynchronizationContext(before); }
        }

        public override void Post(SendOrPostCallback callback, object state) => posted.Add(() => callback(state));

        public override SynchronizationContext CreateCopy() => this;
    }
}
