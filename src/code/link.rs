//! The program that prints a link, from one template for each language.

use super::address::{Address, Pair, Piece};
use super::program::{Program, has_unique_names};
use crate::languages::Language;

/// The pieces of a program. An `@` stands for a value, and a tab for one level of indentation.
pub struct Template {
    /// The start of a program with parameters, and that of one without.
    start: [&'static str; 2],
    /// The depth of the statements, and what closes the blocks around them.
    body: (usize, &'static str),
    /// The statement that names a text, with `%` for the name.
    variable: &'static str,
    /// How any parameters are listed.
    list: List,
    /// How they are listed if no name is repeated, where that reads better.
    map: Option<List>,
    /// What the expression of the query needs to write a space as `%20`, unless it does so anyway.
    escape_space: &'static str,
    /// The expression that joins the link, with the mark before the query and the rest; and that rest.
    join: [&'static str; 2],
    /// The statement that prints an expression.
    print: &'static str,
}

impl Template {
    fn start_for(&self, address: &Address) -> &'static str {
        let has_pairs =
            address.params.pieces.iter().any(|piece| matches!(piece, Piece::Decoded(_)));
        self.start[usize::from(!has_pairs)]
    }
}

struct List {
    open: &'static str,
    pair: &'static str,
    /// The statements that make `query`, with an `@` for [`Template::escape_space`].
    close: &'static str,
}

pub const JAVASCRIPT: Template = Template {
    start: ["", ""],
    body: (0, ""),
    variable: "const % = @;",
    list: List {
        open: "const params = new URLSearchParams();",
        pair: "params.append(@, @);",
        close: "const query = params.toString()@;",
    },
    map: None,
    escape_space: r#".replaceAll("+", "%20")"#,
    join: ["`${base}@${query}@`", "${@}"],
    print: "console.log(@);",
};

const PYTHON: Template = Template {
    start: ["from urllib.parse import quote, urlencode\n\n", ""],
    body: (0, ""),
    variable: "% = @",
    list: List {
        open: "params = [",
        pair: "(@, @),",
        close: "]\nquery = urlencode(params, quote_via=quote)",
    },
    map: Some(List {
        open: "params = {",
        pair: "@: @,",
        close: "}\nquery = urlencode(params, quote_via=quote)",
    }),
    escape_space: "",
    join: [r#"f"{base}@{query}@""#, "{@}"],
    print: "print(@)",
};

const PHP: Template = Template {
    start: ["<?php\n\n", "<?php\n\n"],
    body: (0, ""),
    variable: "$% = @;",
    list: List {
        open: "$params = [",
        pair: "[@, @],",
        close: r#"];
// http_build_query() cannot repeat a name.
$encode = fn (array $pair) => implode("=", array_map(rawurlencode(...), $pair));
$query = implode("&", array_map($encode, $params));"#,
    },
    map: Some(List {
        open: "$params = [",
        pair: "@ => @,",
        close: "];\n$query = http_build_query($params, encoding_type: PHP_QUERY_RFC3986);",
    }),
    escape_space: "",
    join: [r#""{$base}@{$query}@""#, "{$@}"],
    print: "echo @, PHP_EOL;",
};

const JAVA: Template = Template {
    start: [
        "import static java.nio.charset.StandardCharsets.UTF_8;\n\n\
        import java.net.URLEncoder;\nimport java.util.StringJoiner;\n\n\
        public class Main {\n\tpublic static void main(String[] args) {",
        "public class Main {\n\tpublic static void main(String[] args) {",
    ],
    body: (2, "\t}\n}"),
    variable: "String % = @;",
    list: List {
        open: "String[][] params = {",
        pair: "{@, @},",
        close: "};\nStringJoiner pairs = new StringJoiner(\"&\");\nfor (String[] param : params) {\n\
            \tpairs.add(URLEncoder.encode(param[0], UTF_8) + \"=\" + URLEncoder.encode(param[1], UTF_8));\n\
            }\nString query = pairs.toString()@;",
    },
    map: None,
    escape_space: r#".replace("+", "%20")"#,
    join: [r#"base + "@" + query@"#, " + @"],
    print: "System.out.println(@);",
};

const GO: Template = Template {
    start: [
        "package main\n\nimport (\n\t\"fmt\"\n\t\"net/url\"\n\t\"strings\"\n)\n\nfunc main() {",
        "package main\n\nimport \"fmt\"\n\nfunc main() {",
    ],
    body: (1, "}"),
    variable: "% := @",
    list: List {
        open: "params := [][2]string{",
        pair: "{@, @},",
        close: "}\n// url.Values would sort the names.\npairs := make([]string, len(params))\n\
            for i, param := range params {\n\
            \tpairs[i] = url.QueryEscape(param[0]) + \"=\" + url.QueryEscape(param[1])\n\
            }\nquery := strings.Join(pairs, \"&\")@",
    },
    map: None,
    escape_space: "\n\tquery = strings.ReplaceAll(query, \"+\", \"%20\")",
    join: [r#"base + "@" + query@"#, " + @"],
    print: "fmt.Println(@)",
};

const C_SHARP: Template = Template {
    start: ["using System;\nusing System.Linq;\n\n", "using System;\n\n"],
    body: (0, ""),
    variable: "var % = @;",
    list: List {
        open: "(string Name, string Value)[] parameters =\n[",
        pair: "(@, @),",
        close: "];\nvar query = string.Join(\"&\", parameters.Select(\n\
            \tp => $\"{Uri.EscapeDataString(p.Name)}={Uri.EscapeDataString(p.Value)}\"));",
    },
    map: None,
    escape_space: "",
    join: [r#"$"{address}@{query}@""#, "{@}"],
    print: "Console.WriteLine(@);",
};

const RUBY: Template = Template {
    start: ["require \"uri\"\n\n", ""],
    body: (0, ""),
    variable: "% = @",
    list: List {
        open: "params = [",
        pair: "[@, @],",
        close: "]\nquery = URI.encode_www_form(params)@",
    },
    map: Some(List {
        open: "params = {",
        pair: "@ => @,",
        close: "}\nquery = URI.encode_www_form(params)@",
    }),
    escape_space: r#".gsub("+", "%20")"#,
    join: [r##""#{base}@#{query}@""##, "#{@}"],
    print: "puts @",
};

const SWIFT: Template = Template {
    start: ["import Foundation\n\n", ""],
    body: (0, ""),
    variable: "let % = @",
    list: List {
        open: "var components = URLComponents()\ncomponents.queryItems = [",
        pair: "URLQueryItem(name: @, value: @),",
        close: r#"]
// URLComponents leaves + raw, which a server would read as a space.
let query = (components.percentEncodedQuery ?? "").replacingOccurrences(of: "+", with: "%2B")"#,
    },
    map: None,
    escape_space: "",
    join: [r#""\(base)@\(query)@""#, r"\(@)"],
    print: "print(@)",
};

const DART: Template = Template {
    start: ["void main() {", "void main() {"],
    body: (1, "}"),
    variable: "const % = @;",
    list: List {
        open: "const params = [",
        pair: "(@, @),",
        close: "];\nfinal query = [\n\tfor (final (name, value) in params)\n\
            \t\t\"${Uri.encodeComponent(name)}=${Uri.encodeComponent(value)}\",\n].join(\"&\");",
    },
    map: None,
    escape_space: "",
    join: [r#""$base@$query@""#, "$@"],
    print: "print(@);",
};

const RUST: Template = Template {
    start: ["use form_urlencoded::Serializer;\n\nfn main() {", "fn main() {"],
    body: (1, "}"),
    variable: "let % = @;",
    list: List {
        open: "let mut params = Serializer::new(String::new());",
        pair: "params.append_pair(@, @);",
        close: "let query = params.finish()@;",
    },
    map: None,
    escape_space: r#".replace('+', "%20")"#,
    join: [r#""{base}@{query}@""#, "{@}"],
    print: "println!(@);",
};

fn template(language: Language) -> Option<&'static Template> {
    Some(match language {
        Language::Shell => return None,
        Language::JavaScript => &JAVASCRIPT,
        Language::Python => &PYTHON,
        Language::Php => &PHP,
        Language::Java => &JAVA,
        Language::Go => &GO,
        Language::CSharp => &C_SHARP,
        Language::Ruby => &RUBY,
        Language::Swift => &SWIFT,
        Language::Dart => &DART,
        Language::Rust => &RUST,
    })
}

/// How many lines the program of `address` has before its first statement.
pub fn preamble_length(address: &Address, language: Language) -> usize {
    template(language).map_or(0, |template| template.start_for(address).lines().count())
}

/// The program that prints `address`, unless `language` is the shell's.
pub fn code(address: &Address, language: Language) -> Option<String> {
    let (template, mut program) = (template(language)?, Program::new(language));
    program.add(template.start_for(address), &[]);
    program.depth = template.body.0;
    program.add_notes(&address.notes);
    let link = add_statements(&mut program, address, template);
    program.add(template.print, &[&link]);
    program.depth = 0;
    program.add(template.body.1, &[]);
    Some(program.finish())
}

/// Adds the statements that make the parts of `address`, and gives the expression that joins them.
pub fn add_statements(program: &mut Program, address: &Address, template: &Template) -> String {
    let (language, run) = (program.language, address.params.longest_run());
    let add_variable = |program: &mut Program, name, text: &str| {
        program.add_text(&template.variable.replace('%', name), text)
    };
    if run.pairs.is_empty() {
        add_variable(program, "link", &(address.base_with(&run.after) + &address.fragment));
        return match language {
            Language::Php => "$link",
            Language::Rust => r#""{link}""#,
            _ => "link",
        }
        .to_owned();
    }
    // `base` is a keyword of C#.
    let base = if language == Language::CSharp { "address" } else { "base" };
    add_variable(program, base, &address.base_with(&run.before));
    add_query(program, template, &run.pairs, address.escapes_space);
    let (name, rest) = match run.after.as_str() {
        "" => ("fragment", address.fragment.clone()),
        after => ("rest", ["&", after, &address.fragment].concat()),
    };
    let mut joined_rest = String::new();
    if !rest.is_empty() {
        add_variable(program, name, &rest);
        joined_rest = template.join[1].replace('@', name);
    }
    let mark = if run.before.is_empty() { "?" } else { "&" };
    template.join[0].replacen('@', mark, 1).replace('@', &joined_rest)
}

fn add_query(program: &mut Program, template: &Template, pairs: &[&Pair], escapes_space: bool) {
    let list = template.map.as_ref().filter(|_| has_unique_names(pairs)).unwrap_or(&template.list);
    program.add(list.open, &[]);
    // An item stands inside its list's brackets, and a statement beside the others.
    if list.pair.ends_with(',') {
        program.add_pairs(list.pair, pairs);
    } else {
        pairs.iter().for_each(|pair| program.add_pair(list.pair, pair));
    }
    program.add(list.close, &[if escapes_space { template.escape_space } else { "" }]);
}
