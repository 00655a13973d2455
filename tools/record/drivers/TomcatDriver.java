import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import jakarta.servlet.GenericServlet;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.ServletResponse;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Scanner;
import org.apache.catalina.startup.Tomcat;
import org.apache.catalina.util.ServerInfo;

/** Answers the requests of tools/record through a Tomcat of its own, on loopback. */
final class TomcatDriver {
  public static void main(String[] arguments) throws Exception {
    Tomcat tomcat = new Tomcat();
    tomcat.setBaseDir("target/record/tomcat");
    tomcat.setPort(0);
    tomcat.getConnector().setProperty("address", "127.0.0.1");
    var context = tomcat.addContext("", null);
    Tomcat.addServlet(context, "echo", new Echo());
    context.addServletMappingDecoded("/", "echo");
    tomcat.start();

    System.out.println("Tomcat " + ServerInfo.getServerNumber());
    Scanner requests = new Scanner(System.in);
    while (requests.hasNextLine()) {
      String[] request = requests.nextLine().split("\t", -1);
      String query = new String(HexFormat.of().parseHex(request[1]), UTF_8);
      System.out.println(answer(tomcat.getConnector().getLocalPort(), request[0], query));
    }
    System.exit(0);
  }

  private static String answer(int port, String id, String query) throws IOException {
    if (id.startsWith("admit")) {
      return send(port, "GET /?" + query + " HTTP/1.0\r\n\r\n").startsWith("HTTP/1.1 200") ? "bytes" : "error 400";
    }
    // A form goes through the same parser as a query, and may hold any character.
    String head = "POST / HTTP/1.0\r\nContent-Type: application/x-www-form-urlencoded; charset=UTF-8\r\n";
    String response = send(port, head + "Content-Length: " + query.getBytes(UTF_8).length + "\r\n\r\n" + query);
    return "lists " + response.split("\r\n\r\n", 2)[1];
  }

  private static String send(int port, String request) throws IOException {
    try (Socket socket = new Socket(InetAddress.getByName("127.0.0.1"), port)) {
      socket.getOutputStream().write(request.getBytes(UTF_8));
      return new String(socket.getInputStream().readAllBytes(), UTF_8);
    }
  }

  private static final class Echo extends GenericServlet {
    private static final long serialVersionUID = 1;

    @Override
    public void service(ServletRequest request, ServletResponse response) throws IOException {
      var members = request.getParameterMap().entrySet().stream()
          .map(entry -> hex(entry.getKey()) + ":" + list(entry.getValue()));
      response.getWriter().print(members.collect(joining(",", "{", "}")));
    }

    private static String list(String[] values) {
      return Arrays.stream(values).map(Echo::hex).collect(joining(",", "[", "]"));
    }

    private static String hex(String text) {
      return '"' + HexFormat.of().formatHex(text.getBytes(UTF_8)) + '"';
    }
  }
}
