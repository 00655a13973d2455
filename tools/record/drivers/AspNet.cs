// Answers the requests of tools/record with ASP.NET Core's query parser.

using System;
using System.Linq;
using System.Text;
using System.Text.Json;
using Microsoft.AspNetCore.WebUtilities;

static string Hex(string? text) => Convert.ToHexString(Encoding.UTF8.GetBytes(text ?? ""));

Console.WriteLine($"ASP.NET Core {typeof(QueryHelpers).Assembly.GetName().Version}");
while (Console.ReadLine() is string line)
{
    // A request's query string comes with its question mark.
    string query = "?" + Encoding.UTF8.GetString(Convert.FromHexString(line.Split('\t')[1]));
    var lists = QueryHelpers.ParseQuery(query).ToDictionary(pair => Hex(pair.Key), pair => pair.Value.Select(Hex));
    Console.WriteLine("lists " + JsonSerializer.Serialize(lists));
}
