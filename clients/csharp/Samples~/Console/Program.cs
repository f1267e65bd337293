using System;
using System.Threading.Tasks;
using CoreAI;

/// <summary>The blacksmith with no engine. It takes the folder from "coreai pack" and one for saves, and reads lines.</summary>
static class Program
{
    static void Main(string[] folders) => MainLoop.Run(async () =>
    {
        using (var sidecar = await Sidecar.Start(folders[0], folders[1], Console.Error.WriteLine))
        using (var client = await sidecar.Connect())
        {
            var smithy = new Smithy();
            var brynn = await client.Define(smithy.Brynn());
            await client.Prepare();
            for (string line; (line = await Task.Run(() => Console.ReadLine())) != null;)
            {
                if (line.Trim() == "") continue;
                Console.Write("Brynn: ");
                await brynn.Ask(line, each => Console.Write(each["type"].Text == "text" ? each["text"].Text : ""));
                Console.WriteLine($"\n  Gold: {smithy.Gold}, bag: {string.Join(", ", smithy.Bag)}");
            }
        }
    });
}
