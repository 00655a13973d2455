//! The guide's text. Results are never written here: the blocks ask the core for them.

use urlens::codec::Rule;

use super::lang::Phrase;
use GuideBlock::{ByFunction, Code, Conventions, Encoded, InCharset, List, Text};

pub const ALSO_KEEPS: Phrase = Phrase("Also keeps", "También conserva");
pub const SYMBOL: Phrase = Phrase("Symbol", "Símbolo");
pub const LOAD: Phrase = Phrase("Try it", "Probarlo");

pub enum GuideBlock {
    Text(Phrase),
    List(&'static [Phrase]),
    /// A text under a rule.
    Encoded(Rule, &'static str),
    /// A text in the charset with this name.
    InCharset(&'static str, &'static str),
    /// A text through the encoder with this id.
    ByFunction(&'static str, &'static str),
    /// JSON as a query, in each convention.
    Conventions(&'static str),
    /// Lines of code for an encoder and a decoder, by id.
    Code(&'static str, &'static str),
    Rules,
    Symbols,
    Mistakes,
}

pub static SECTIONS: &[(Phrase, &[GuideBlock])] = &[
    (
        Phrase("Which rule to use where", "Qué regla usar en cada caso"),
        &[
            Text(Phrase(
                "Encode each value first, and then join the values into a link. Once they are joined, nothing can tell a `&` that separates from one that is data.",
                "Codifica primero cada valor y únelos después en un enlace. Una vez unidos, nada distingue un `&` que separa de uno que es un dato.",
            )),
            List(&[
                Phrase(
                    "Value: one parameter, file name or redirect target. If in doubt, use this.",
                    "Valor: un parámetro, un nombre de archivo o un destino de redirección. Ante la duda, usa esta.",
                ),
                Phrase(
                    "Whole URL: a finished link that only has spaces or accents to mend.",
                    "URL entera: un enlace ya armado al que solo falta codificarle espacios o tildes.",
                ),
                Phrase(
                    "Form +: the body or query that an HTML form sends.",
                    "Formulario +: el cuerpo o la consulta que envía un formulario HTML.",
                ),
                Phrase(
                    "Strict: text that gets signed, where both sides must write the very same bytes.",
                    "Estricta: texto que se firma, donde ambas partes deben escribir los mismos bytes.",
                ),
            ]),
            Text(Phrase(
                "Every rule keeps letters and digits. Whole URL is shown for a query.",
                "Todas las reglas conservan letras y cifras. URL entera se muestra para una consulta.",
            )),
            GuideBlock::Rules,
        ],
    ),
    (
        Phrase("Every symbol under every rule", "Cada símbolo con cada regla"),
        &[GuideBlock::Symbols],
    ),
    (
        Phrase("%20 and +", "%20 y +"),
        &[
            Text(Phrase(
                "`%20` is a space everywhere. `+` is a space only in form data, which is how most servers read a query; in a path it is a plus. So a real plus in a query must be escaped, as phone numbers and Base64 often find out.",
                "`%20` es un espacio en todas partes. `+` solo lo es en datos de formulario, que es como casi todos los servidores leen la consulta; en la ruta es un signo más. Por eso un más de verdad debe codificarse en la consulta, como suelen descubrir los teléfonos y el Base64.",
            )),
            Encoded(Rule::Value, "1 + 1"),
            Encoded(Rule::Form, "1 + 1"),
        ],
    ),
    (
        Phrase("encodeURI against a browser", "encodeURI frente a un navegador"),
        &[
            Text(Phrase(
                "`encodeURI` does not know the parts of a link. It escapes a `%` that already starts an escape, it escapes brackets, and it gives a host no Punycode. A browser treats each part by its own rule, and so does Whole URL.",
                "`encodeURI` no conoce las partes de un enlace. Codifica un `%` que ya inicia un escape, codifica los corchetes y no pasa el host a Punycode. Un navegador trata cada parte con su propia regla, y URL entera también.",
            )),
            ByFunction("js.encodeURI", "https://año.example/a%20b?c[]=d e"),
            Encoded(Rule::Url, "https://año.example/a%20b?c[]=d e"),
        ],
    ),
    (
        Phrase("Double encoding", "Doble codificación"),
        &[
            Text(Phrase(
                "Encoding an encoded text escapes its `%` signs. That is a bug when two layers of code each encode the same value, and correct when a whole link travels inside another's parameter. Decode exactly as many times as the text was encoded.",
                "Codificar un texto ya codificado escapa sus `%`. Es un error cuando dos capas de código codifican el mismo valor, y es correcto cuando un enlace entero viaja en un parámetro de otro. Decodifica tantas veces como se codificó, ni una más.",
            )),
            Encoded(Rule::Value, "a b"),
            Encoded(Rule::Value, "a%20b"),
        ],
    ),
    (
        Phrase("Legacy charsets", "Juegos de caracteres antiguos"),
        &[
            Text(Phrase(
                "An escape is a byte, and a link does not say which charset its bytes are in. Today that is UTF-8, but an old page sends its forms in its own. A character that the charset lacks is sent as an HTML entity.",
                "Un escape es un byte, y el enlace no dice en qué juego de caracteres están sus bytes. Hoy es UTF-8, pero una página antigua envía sus formularios en el suyo. Un carácter que le falte se envía como entidad HTML.",
            )),
            InCharset("UTF-8", "año"),
            InCharset("Windows-1252", "año"),
            InCharset("Shift_JIS", "日本"),
            InCharset("Windows-1252", "日"),
        ],
    ),
    (
        Phrase("Punycode", "Punycode"),
        &[
            Text(Phrase(
                "DNS takes only ASCII, and no escapes. So each label of a host that has other letters is rewritten to start with `xn--`. Letters of different alphabets can look alike, which that form gives away: the second host below has a Cyrillic letter.",
                "El DNS solo admite ASCII, y sin escapes. Por eso cada etiqueta del host con otras letras se reescribe empezando por `xn--`. Hay letras de alfabetos distintos que parecen iguales, y esa forma las delata: el segundo host lleva una letra cirílica.",
            )),
            Encoded(Rule::Url, "españa.example"),
            Encoded(Rule::Url, "ex\u{430}mple.com"),
        ],
    ),
    (
        Phrase("Arrays in queries", "Listas en las consultas"),
        &[
            Text(Phrase(
                "No standard says how a query holds a list, so client and server must agree. The Servers tab shows how nine parsers read yours, and the JSON tab converts between the conventions.",
                "Ninguna norma dice cómo lleva una lista una consulta, así que cliente y servidor deben ponerse de acuerdo. La pestaña Servidores muestra cómo leen la tuya nueve analizadores, y la pestaña JSON convierte entre convenciones.",
            )),
            Conventions(r#"{"id": [4, 7]}"#),
        ],
    ),
    (
        Phrase("Requests and logs", "Peticiones y registros"),
        &[
            Text(Phrase(
                "Paste a “Copy as cURL”, fetch or PowerShell, an HTTP request or response, one header or a log line. Each part is decoded by its own rule: `+` is a space in a query and in a form, and a plus in a path and in a cookie.",
                "Pega un «Copiar como cURL», fetch o PowerShell, una petición o respuesta HTTP, una cabecera o una línea de registro. Cada parte se decodifica con su regla: `+` es un espacio en la consulta y en un formulario, y un más en la ruta y en una cookie.",
            )),
            Text(Phrase(
                "curl sends `-d` as it stands, and encodes only `--data-urlencode`. A URL with `&` needs quotes, or the shell ends the command there.",
                "curl envía `-d` tal cual, y solo codifica `--data-urlencode`. Una URL con `&` necesita comillas, o la shell corta ahí el comando.",
            )),
            Text(Phrase(
                "Open or drop a whole log, a HAR, a CSV or a list of links to filter its requests and count a parameter's values. The file is read in this tab.",
                "Abre o suelta un registro entero, un HAR, un CSV o una lista de enlaces para filtrar sus peticiones y contar los valores de un parámetro. El archivo se lee en esta pestaña.",
            )),
        ],
    ),
    (
        Phrase("In code", "En código"),
        &[
            Code("js.encodeURIComponent", "js.decodeURIComponent"),
            Code("python.quote_safe_empty", "python.unquote"),
            Code("php.rawurlencode", "php.rawurldecode"),
            Code("java.URLEncoder", "java.URLDecoder"),
            Text(Phrase(
                "Python's `quote` keeps `/` unless told otherwise. Java's pair is for forms, so it is wrong for a path.",
                "`quote` de Python conserva `/` si no se le indica otra cosa. El par de Java es para formularios, así que no sirve para una ruta.",
            )),
        ],
    ),
    (Phrase("Usual mistakes", "Errores habituales"), &[GuideBlock::Mistakes]),
    (
        Phrase("Limits", "Límites"),
        &[List(&[
            Phrase(
                "Encoding is not encryption. Anyone can undo it, and Base64 too.",
                "Codificar no es cifrar. Cualquiera puede deshacerlo, y el Base64 también.",
            ),
            Phrase(
                "No link is opened or judged safe. A signature is checked only in its tab, with your secret.",
                "Ningún enlace se abre ni se da por seguro. Una firma solo se comprueba en su pestaña, con tu secreto.",
            ),
            Phrase(
                "A detected charset is a guess.",
                "El juego de caracteres detectado es una suposición.",
            ),
            Phrase(
                "A real form sends a line break as `%0D%0A`.",
                "Un formulario real envía un salto de línea como `%0D%0A`.",
            ),
            Phrase(
                "Chromium also escapes `|` in a path.",
                "Chromium también codifica `|` en la ruta.",
            ),
            Phrase(
                "Browsers escape less than Urlens does in the paths of `mailto:` and `data:`.",
                "Los navegadores codifican menos que Urlens en las rutas de `mailto:` y `data:`.",
            ),
        ])],
    ),
    (
        Phrase("Standards followed", "Normas que sigue"),
        &[List(&[
            Phrase(
                "The WHATWG URL Standard, for the encode sets, hosts and form data.",
                "El URL Standard del WHATWG, para los conjuntos de codificación, los hosts y los formularios.",
            ),
            Phrase(
                "The WHATWG Encoding Standard, for charsets.",
                "El Encoding Standard del WHATWG, para los juegos de caracteres.",
            ),
            Phrase(
                "RFC 3986, for the Strict rule and the classes of symbols.",
                "RFC 3986, para la regla Estricta y las clases de símbolos.",
            ),
            Phrase(
                "Unicode UTS 46 and RFC 3492, for host names.",
                "Unicode UTS 46 y RFC 3492, para los nombres de host.",
            ),
        ])],
    ),
];
