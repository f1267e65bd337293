using System;
using System.Collections.Generic;
using System.Globalization;
using System.Text;

namespace CoreAI
{
    /// <summary>Unity has no JSON reader for values of unknown shape, and this package refers to no other.</summary>
    sealed class JsonReader
    {
        /// <summary>A stack overflow cannot be caught, and would end the game.</summary>
        const int MaxDepth = 256;

        readonly string text;
        int at;

        public JsonReader(string text) { this.text = text.TrimStart('\uFEFF'); }

        public JsonValue ReadAll()
        {
            var value = ReadValue(0);
            SkipSpace();
            if (at < text.Length) throw Fault();
            return value;
        }

        JsonValue ReadValue(int depth)
        {
            if (depth > MaxDepth) throw Fault();
            if (Take("null")) return JsonValue.Null;
            if (Take("true")) return true;
            if (Take("false")) return false;
            if (Take("\"")) return ReadString();
            if (Take("["))
            {
                var items = new List<JsonValue>();
                ReadList("]", () => items.Add(ReadValue(depth + 1)));
                return JsonValue.Array(items);
            }
            if (!Take("{")) return ReadNumber();
            var fields = new JsonValue();
            ReadList("}", () =>
            {
                Expect("\"");
                var name = ReadString();
                Expect(":");
                fields[name] = ReadValue(depth + 1);
            });
            return fields;
        }

        void ReadList(string end, Action readItem)
        {
            if (Take(end)) return;
            do readItem(); while (Take(","));
            Expect(end);
        }

        string ReadString()
        {
            var read = new StringBuilder();
            for (var unit = Next(); unit != '"'; unit = Next())
            {
                if (unit != '\\') { read.Append(unit); continue; }
                var kind = "\"\\/bfnrtu".IndexOf(Next());
                if (kind < 0) throw Fault();
                if (kind < 8) read.Append("\"\\/\b\f\n\r\t"[kind]);
                else read.Append((char)Convert.ToUInt16(new string(new[] { Next(), Next(), Next(), Next() }), 16));
            }
            return read.ToString();
        }

        double ReadNumber()
        {
            var start = at;
            while (at < text.Length && "+-.eE0123456789".IndexOf(text[at]) >= 0) at++;
            double number;
            if (double.TryParse(text.Substring(start, at - start), NumberStyles.Float, CultureInfo.InvariantCulture, out number))
                return number;
            throw Fault();
        }

        char Next()
        {
            if (at == text.Length) throw Fault();
            return text[at++];
        }

        void SkipSpace()
        {
            while (at < text.Length && char.IsWhiteSpace(text[at])) at++;
        }

        bool Take(string word)
        {
            SkipSpace();
            if (string.CompareOrdinal(text, at, word, 0, word.Length) != 0) return false;
            at += word.Length;
            return true;
        }

        void Expect(string word)
        {
            if (!Take(word)) throw Fault();
        }

        FormatException Fault() => new FormatException("This is not JSON, at character " + at + ".");
    }
}
