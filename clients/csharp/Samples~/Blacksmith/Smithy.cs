using System;
using System.Collections.Generic;
using CoreAI;

/// <summary>The game's own shop, and Brynn, who sells from it. It uses nothing of an engine's.</summary>
public sealed class Smithy
{
    public int Gold = 120;
    public readonly List<string> Bag = new List<string>();
    readonly Dictionary<string, int> prices = new Dictionary<string, int> { ["iron sword"] = 50, ["steel axe"] = 80, ["oak shield"] = 30 };

    public AgentDefinition Brynn() => new AgentDefinition
    {
        Id = "brynn",
        Instructions = "You are Brynn, the gruff blacksmith of Emberfall.",
        Options = new JsonValue { ["maxSentences"] = 2 },
        Tools =
        {
            new Tool { Name = "get_inventory", Description = "List the items in stock and their prices.", Effect = "read", Run = _ => Inventory() },
            new Tool
            {
                Name = "sell_item",
                Description = "Sell an item from the shop to the player.",
                Input = JsonValue.Parse(@"{ ""type"": ""object"", ""properties"": { ""item"": { ""type"": ""string"" } }, ""required"": [""item""] }"),
                Choices = { ["item"] = () => prices.Keys },
                Run = call => Sell(call.Input["item"].Text),
            },
        },
    };

    JsonValue Inventory()
    {
        var wares = new JsonValue();
        foreach (var ware in prices) wares[ware.Key] = ware.Value + " gold";
        return wares;
    }

    string Sell(string item)
    {
        var price = prices[item];
        if (price > Gold) throw new InvalidOperationException($"It costs {price} gold, and the player has only {Gold}.");
        prices.Remove(item);
        Gold -= price;
        Bag.Add(item);
        return $"Sold for {price} gold.";
    }
}
