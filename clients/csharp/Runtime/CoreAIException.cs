using System;
using System.Collections.Generic;

namespace CoreAI
{
    /// <summary>Every failure that CoreAI reports. The message says what to do about it.</summary>
    public sealed class CoreAIException : Exception
    {
        /// <summary>Such as "cancelled", "interrupted" or "rate-limit".</summary>
        public string Code { get; }
        /// <summary>The calls that the turn had made by then. Their effects stand.</summary>
        public IReadOnlyList<JsonValue> Calls { get; } = new JsonValue[0];
        public double RetryAfterMs { get; }

        public CoreAIException(string code, string message, Exception cause = null) : base(message, cause) { Code = code; }

        internal CoreAIException(JsonValue fault) : this(fault["code"].Text, fault["message"].Text)
        {
            Calls = fault["calls"].Items;
            RetryAfterMs = fault["retryAfterMs"].Number;
        }
    }
}
