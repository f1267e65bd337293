using System;
using System.ComponentModel;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using System.Threading;
using System.Threading.Tasks;

namespace CoreAI
{
    /// <summary>The server as a child process. It ends with the game, however the game ends.</summary>
    public sealed class Sidecar : IDisposable
    {
        const int StopMs = 5000;

        Process process;

        public string Url { get; private set; }
        public string Token { get; private set; }

        /// <summary>Starts a folder that "coreai pack" made. Histories and saves go in <paramref name="dataFolder"/>.</summary>
        public static Task<Sidecar> Start(string folder, string dataFolder, Action<string> onLog = null)
        {
            var program = Path.Combine(folder, Path.DirectorySeparatorChar == '\\' ? "coreai-sidecar.exe" : "coreai-sidecar");
            return Start(Path.GetFullPath(program), new[] { Path.Combine(folder, "sidecar.mjs"), "--data", dataFolder }, onLog);
        }

        /// <summary>Starts any command that ends in "coreai serve" and its options, as during development.</summary>
        public static async Task<Sidecar> Start(string program, string[] arguments, Action<string> onLog = null)
        {
            var main = SynchronizationContext.Current ?? new SynchronizationContext();
            var process = new Process
            {
                StartInfo = new ProcessStartInfo(program, string.Join(" ", arguments.Select(Quote)) + " --sidecar")
                {
                    UseShellExecute = false, CreateNoWindow = true,
                    RedirectStandardInput = true, RedirectStandardOutput = true, RedirectStandardError = true,
                },
            };
            var ready = new TaskCompletionSource<string>(TaskCreationOptions.RunContinuationsAsynchronously);
            var said = "";
            // Both pipes are read to their end, because a full one would stall the sidecar.
            process.OutputDataReceived += (_, line) =>
            {
                if (line.Data != null && line.Data.StartsWith("{\"port\":")) ready.TrySetResult(line.Data);
            };
            process.ErrorDataReceived += (_, line) =>
            {
                if (line.Data == null) ready.TrySetException(new CoreAIException("server", "The sidecar did not start. " + said));
                if (line.Data == null) return;
                if (!ready.Task.IsCompleted) said += line.Data + "\n";
                if (onLog != null) main.Post(__ => onLog(line.Data), null);
            };
            try { process.Start(); }
            catch (Win32Exception error) { throw new CoreAIException("server", program + " could not be run: " + error.Message, error); }
            process.BeginOutputReadLine();
            process.BeginErrorReadLine();

            var address = JsonValue.Parse(await ready.Task);
            return new Sidecar { process = process, Url = "http://127.0.0.1:" + address["port"], Token = address["token"].Text };
        }

        public Task<Client> Connect() => Client.Connect(Url, Token);

        /// <summary>Waits for it to close its store, so that another can be started at once.</summary>
        public void Dispose()
        {
            if (process == null) return;
            process.StandardInput.Close();
            if (!process.WaitForExit(StopMs)) process.Kill();
            process.Dispose();
            process = null;
        }

        /// <summary>By the rules of a Windows command line, which .NET follows everywhere.</summary>
        static string Quote(string argument) =>
            "\"" + Regex.Replace(Regex.Replace(argument, "(\\\\*)\"", "$1$1\\\""), "(\\\\+)$", "$1$1") + "\"";
    }
}
