using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;

namespace CoreAI
{
    /// <summary>A connection to a sidecar or a server. Use it on the main thread, where it also calls back.</summary>
    public sealed class Client : IDisposable
    {
        const int RememberedCalls = 1024;

        /// <summary>Decides on each call to a dangerous tool. Without it they are all refused.</summary>
        public Func<Call, Task<bool>> Approve;
        /// <summary>The game's time in milliseconds.</summary>
        public Func<double> Clock;

        internal readonly Link Link;
        readonly Dictionary<string, AgentDefinition> definitions = new Dictionary<string, AgentDefinition>();
        readonly Dictionary<string, CancellationTokenSource> running = new Dictionary<string, CancellationTokenSource>();
        readonly Queue<string> seen = new Queue<string>();

        Client(Link link)
        {
            Link = link;
            link.OnOrder = Take;
            link.OnNewSession = () =>
            {
                Abandon();
                foreach (var definition in definitions.Values) link.Tell("define", Declare(definition));
            };
        }

        /// <summary>With the host's token or a player's. It reconnects by itself once it has been in.</summary>
        public static async Task<Client> Connect(string url, string token, string world = null)
        {
            var client = new Client(new Link(url, token, world));
            client.Player = (await client.Link.Opened.Task)["player"].Text;
            return client;
        }

        /// <summary>Who the token says this is, or null for the host.</summary>
        public string Player { get; private set; }
        public bool Online => Link.Online;

        public Agent Agent(string id) => new Agent(this, id);

        /// <summary>Declares or replaces an agent, and again after the server was lost.</summary>
        public async Task<Agent> Define(AgentDefinition definition)
        {
            var answer = await Request("define", Declare(definition));
            definitions[definition.Id] = definition;
            return new Agent(this, definition.Id) { Greeting = answer["greeting"].Text };
        }

        /// <summary>Downloads, loads and warms up the model, for a loading screen.</summary>
        public Task Prepare(Action<JsonValue> onProgress = null) => Request("prepare", null, onProgress);
        public Task Save(string slot, JsonValue game = null) => Request("save", new JsonValue { ["slot"] = slot, ["game"] = game });
        /// <summary>Gives the game's state that was saved with the slot.</summary>
        public Task<JsonValue> Load(string slot) => Request("load", new JsonValue { ["slot"] = slot });

        /// <summary>Any request of the protocol. It throws CoreAIException.</summary>
        public async Task<JsonValue> Request(string type, JsonValue fields = null, Action<JsonValue> onEvent = null, CancellationToken cancellation = default(CancellationToken))
        {
            var request = Link.Request(type, fields, onEvent);
            using (cancellation.Register(() => Link.Main.Post(_ => Link.Cancel(request), null))) return await request.End.Task;
        }

        public void Dispose()
        {
            Link.Close(new CoreAIException("cancelled", "The connection was closed."));
            Abandon();
        }

        internal JsonValue SituationOf(string agent, string player)
        {
            var situation = new JsonValue { ["agent"] = agent, ["player"] = player };
            if (Player != null) return situation;
            if (Clock != null) situation["time"] = Clock();
            AgentDefinition definition;
            if (!definitions.TryGetValue(agent, out definition)) return situation;
            if (definition.State != null) situation["state"] = definition.State(player ?? "player") ?? "";
            return situation.With(definition.Offers());
        }

        JsonValue Declare(AgentDefinition definition)
        {
            var fields = definition.Declaration();
            if (Clock != null) fields["time"] = Clock();
            return fields;
        }

        void Abandon()
        {
            foreach (var source in running.Values.ToList()) source.Cancel();
        }

        async void Take(JsonValue order)
        {
            var type = order["type"].Text;
            var id = order["call"].Text ?? order["call"]["id"].Text;
            if (type == "abort" && running.ContainsKey(id)) running[id].Cancel();
            if (type == "abort" || seen.Contains(type + id)) return;
            seen.Enqueue(type + id);
            if (seen.Count > RememberedCalls) seen.Dequeue();

            var source = running[id] = new CancellationTokenSource();
            var call = new Call
            {
                Id = id, Name = order["call"]["name"].Text, Input = order["call"]["input"],
                Agent = order["agent"].Text, Player = order["player"].Text, Cancellation = source.Token,
            };
            try { await (type == "run" ? Run(call) : Decide(call)); }
            catch (OperationCanceledException) when (source.IsCancellationRequested) { }
            finally { running.Remove(id); }
        }

        async Task Decide(Call call)
        {
            var approved = false;
            try { approved = Approve != null && await Approve(call); }
            finally { Link.Tell("verdict", new JsonValue { ["call"] = call.Id, ["approved"] = approved }); }
        }

        async Task Run(Call call)
        {
            var answer = new JsonValue { ["call"] = call.Id };
            Tool tool = null;
            try
            {
                tool = definitions[call.Agent].Tools.First(each => each.Name == call.Name);
                answer["value"] = tool.RunAsync != null ? await tool.RunAsync(call) : tool.Run(call);
            }
            // One that was stopped half way is neither done nor failed, and so gets no answer.
            catch (Exception error) when (!(error is OperationCanceledException && call.Cancellation.IsCancellationRequested))
            {
                answer["error"] = error.Message;
            }
            // The effect has happened, so its outcome goes out even if one of these callbacks throws.
            try
            {
                Link.Tell("update", SituationOf(call.Agent, call.Player));
                if (answer["error"].IsNull) answer["line"] = tool.Say?.Invoke(answer["value"]);
            }
            finally { Link.Tell("answer", answer); }
        }
    }
}
