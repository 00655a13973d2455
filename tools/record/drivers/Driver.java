import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.HexFormat;
import java.util.Scanner;

/** Answers the requests of tools/record with Java's functions. */
final class Driver {
  public static void main(String[] arguments) {
    System.out.println("Java " + System.getProperty("java.version"));
    Scanner requests = new Scanner(System.in);
    while (requests.hasNextLine()) {
      String[] request = requests.nextLine().split("\t", -1);
      System.out.println(answer(request[0], new String(HexFormat.of().parseHex(request[1]), UTF_8)));
    }
  }

  private static String answer(String id, String text) {
    try {
      String result = id.startsWith("encode") ? URLEncoder.encode(text, UTF_8) : URLDecoder.decode(text, UTF_8);
      StringBuilder answer = new StringBuilder("utf16 ");
      result.chars().forEach(unit -> answer.append("%04x".formatted(unit)));
      return answer.toString();
    } catch (RuntimeException error) {
      return "error " + error.getClass().getSimpleName();
    }
  }
}
