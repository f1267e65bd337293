using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text;

namespace CoreAI
{
    /// <summary>A JSON value. A new one is an empty object, and a field that is missing reads as <see cref="Null"/>.</summary>
    public sealed class JsonValue
    {
        public static readonly JsonValue Null = new JsonValue(null);

        readonly object value;

        public JsonValue() : this(new Dictionary<string, JsonValue>()) { }

        JsonValue(object value) { this.value = value; }

        public static JsonValue Parse(string text) => new JsonReader(text).ReadAll();
        public static JsonValue Array(IEnumerable<JsonValue> items) => new JsonValue(items.Select(item => item ?? Null).ToList());
        public static JsonValue Array(IEnumerable<string> items) => Array(items.Select(item => (JsonValue)item));

        public static implicit operator JsonValue(string text) => text == null ? null : new JsonValue((object)text);
        public static implicit operator JsonValue(double number) => new JsonValue((object)number);
        public static implicit operator JsonValue(bool flag) => new JsonValue((object)flag);

        /// <summary>Setting a field to C#'s null leaves it out.</summary>
        public JsonValue this[string name]
        {
            get
            {
                JsonValue field;
                var fields = value as Dictionary<string, JsonValue>;
                return fields != null && fields.TryGetValue(name, out field) ? field : Null;
            }
            set
            {
                var fields = (Dictionary<string, JsonValue>)this.value;
                if (value == null) fields.Remove(name);
                else fields[name] = value;
            }
        }

        public bool IsNull => value == null;
        /// <summary>The string, or null for any other value.</summary>
        public string Text => value as string;
        /// <summary>The number, or 0 for any other value.</summary>
        public double Number => value as double? ?? 0;
        public int Integer => (int)Number;
        public bool IsTrue => value as bool? ?? false;
        public IReadOnlyList<JsonValue> Items => value as List<JsonValue> ?? new List<JsonValue>();
        public IReadOnlyDictionary<string, JsonValue> Fields => value as Dictionary<string, JsonValue> ?? new Dictionary<string, JsonValue>();

        /// <summary>A copy of this object, with the other's fields added.</summary>
        public JsonValue With(JsonValue other)
        {
            var all = new JsonValue();
            foreach (var field in Fields.Concat((other ?? Null).Fields)) all[field.Key] = field.Value;
            return all;
        }

        /// <summary>Its JSON text, which is the same in every culture.</summary>
        public override string ToString()
        {
            if (value is string) return Quote(Text);
            if (value is bool) return IsTrue ? "true" : "false";
            if (value is List<JsonValue>) return "[" + string.Join(",", Items) + "]";
            if (value is Dictionary<string, JsonValue>)
                return "{" + string.Join(",", Fields.Select(field => Quote(field.Key) + ":" + field.Value)) + "}";
            if (IsNull || double.IsNaN(Number) || double.IsInfinity(Number)) return "null";
            return Number.ToString("R", CultureInfo.InvariantCulture);
        }

        static string Quote(string text)
        {
            var quoted = new StringBuilder("\"");
            foreach (var unit in text)
            {
                if (unit < ' ' || unit == '"' || unit == '\\') quoted.Append("\\u").Append(((int)unit).ToString("x4"));
                else quoted.Append(unit);
            }
            return quoted.Append('"').ToString();
        }
    }
}
