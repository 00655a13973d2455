// Answers the requests of tools/record with .NET's functions.

using System;
using System.Linq;
using System.Net;
using System.Text;
using System.Web;

Console.WriteLine($".NET {Environment.Version}");
while (Console.ReadLine() is string line)
{
    string[] request = line.Split('\t');
    string text = Encoding.UTF8.GetString(Convert.FromHexString(request[1]));
    string result = request[0] switch
    {
        "encode csharp.Uri.EscapeDataString" => Uri.EscapeDataString(text),
        "encode csharp.WebUtility.UrlEncode" => WebUtility.UrlEncode(text),
        "encode csharp.HttpUtility.UrlEncode" => HttpUtility.UrlEncode(text),
        "decode csharp.Uri.UnescapeDataString" => Uri.UnescapeDataString(text),
        "decode csharp.WebUtility.UrlDecode" => WebUtility.UrlDecode(text),
        "decode csharp.HttpUtility.UrlDecode" => HttpUtility.UrlDecode(text),
        _ => throw new ArgumentException(request[0]),
    };
    Console.WriteLine("utf16 " + string.Concat(result.Select(unit => $"{(int)unit:x4}")));
}
