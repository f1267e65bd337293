using System;
using System.IO;
using System.Net.WebSockets;
using System.Text;
using System.Threading;
using System.Threading.Tasks;

namespace CoreAI
{
    /// <summary>One socket. It works on the thread pool, so that it answers pings while the game loads a level.</summary>
    sealed class Wire
    {
        readonly ClientWebSocket socket = new ClientWebSocket();
        Task sending;

        /// <summary>Both callbacks are posted to <paramref name="main"/>, and onClosed comes last.</summary>
        public Wire(Uri url, SynchronizationContext main, Action<Wire, JsonValue> onMessage, Action<Wire> onClosed)
        {
            // The token must not go through a proxy that the system names for the web.
            if (url.IsLoopback) socket.Options.Proxy = null;
            var connected = sending = Task.Run(() => socket.ConnectAsync(url, CancellationToken.None));
            Task.Run(async () =>
            {
                try
                {
                    await connected;
                    await Read(message => main.Post(_ => onMessage(this, message), null));
                }
                catch (Exception)
                {
                    // However it broke, the answer is to connect again.
                }
                socket.Dispose();
                main.Post(_ => onClosed(this), null);
            });
        }

        /// <summary>Gives false, and sends nothing, for a message that is too long.</summary>
        public bool Send(JsonValue message, int maxBytes = int.MaxValue)
        {
            var bytes = new ArraySegment<byte>(Encoding.UTF8.GetBytes(message.ToString()));
            if (bytes.Count > maxBytes) return false;
            Queue(() => socket.SendAsync(bytes, WebSocketMessageType.Text, true, CancellationToken.None));
            return true;
        }

        /// <summary>Tells the server that the session is over.</summary>
        public void Close() => Queue(() => socket.CloseOutputAsync(WebSocketCloseStatus.NormalClosure, "", CancellationToken.None));

        public void Abort() => socket.Abort();

        void Queue(Func<Task> send)
        {
            sending = sending.ContinueWith(async _ =>
            {
                try { await send(); }
                catch (Exception) { Abort(); }
            }, TaskScheduler.Default).Unwrap();
        }

        async Task Read(Action<JsonValue> onMessage)
        {
            var buffer = new byte[16384];
            var message = new MemoryStream();
            while (true)
            {
                var part = await socket.ReceiveAsync(new ArraySegment<byte>(buffer), CancellationToken.None);
                if (part.MessageType == WebSocketMessageType.Close) return;
                message.Write(buffer, 0, part.Count);
                if (!part.EndOfMessage) continue;
                onMessage(JsonValue.Parse(Encoding.UTF8.GetString(message.GetBuffer(), 0, (int)message.Length)));
                message.SetLength(0);
            }
        }
    }
}
