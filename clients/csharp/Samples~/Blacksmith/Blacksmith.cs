using System.IO;
using CoreAI;
using UnityEngine;

/// <summary>Put it on any object, with the folder from "coreai pack" at StreamingAssets/coreai.</summary>
public sealed class Blacksmith : MonoBehaviour
{
    readonly Smithy smithy = new Smithy();
    Sidecar sidecar;
    Client client;
    Agent brynn;
    string line = "I'll take the iron sword.", speech = "Loading…";

    async void Start()
    {
        sidecar = await Sidecar.Start(Path.Combine(Application.streamingAssetsPath, "coreai"), Application.persistentDataPath, Debug.LogWarning);
        // Play may have been stopped meanwhile.
        if (this == null) { sidecar.Dispose(); return; }
        client = await sidecar.Connect();
        var agent = await client.Define(smithy.Brynn());
        await client.Prepare(progress => speech = progress["stage"].Text + "…");
        brynn = agent;
        speech = "";
    }

    void OnGUI()
    {
        GUILayout.Label($"Gold: {smithy.Gold}   Bag: {string.Join(", ", smithy.Bag)}");
        GUILayout.Label(speech);
        line = GUILayout.TextField(line);
        if (GUILayout.Button("Say") && brynn != null) Say();
    }

    async void Say()
    {
        speech = "";
        try { speech = (await brynn.Ask(line, each => speech += each["type"].Text == "text" ? each["text"].Text : ""))["text"].Text; }
        catch (CoreAIException error) { speech = error.Message; }
    }

    void OnDestroy()
    {
        client?.Dispose();
        sidecar?.Dispose();
    }
}
