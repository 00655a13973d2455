//! Fixed labels, by panel.

use super::lang::Phrase;

pub const TAGLINE: Phrase =
    Phrase("Encode, decode and inspect URLs", "Codifica, decodifica e inspecciona URL");
pub const PRIVACY: Phrase = Phrase("Nothing leaves this tab", "Nada sale de esta pestaña");
pub const PRIVACY_DETAIL: Phrase = Phrase(
    "Once loaded, this page has the browser refuse every request. It stores only your choice of languages.",
    "Una vez cargada, esta página hace que el navegador rechace toda petición. Solo guarda el idioma y los lenguajes que elijas.",
);
pub const WELCOME: Phrase = Phrase(
    "Paste a link, a request or any text, or drop a log, a HAR or a CSV. Try:",
    "Pega un enlace, una petición o un texto, o suelta un registro, un HAR o un CSV. Prueba:",
);
pub const GUIDE: Phrase = Phrase("Guide", "Guía");
pub const MORE: Phrase = Phrase("More", "Más");

pub const RULE: Phrase = Phrase("Rule", "Regla");
pub const CHARSET: Phrase = Phrase("Charset", "Juego de caracteres");
pub const AUTOMATIC_CHARSET: Phrase =
    Phrase("Go back to the automatic charset", "Volver al juego de caracteres automático");
pub const LINE_BY_LINE: Phrase = Phrase("Line by line", "Línea a línea");
pub const EXAMPLES: Phrase = Phrase("Examples", "Ejemplos");
pub const REPAIR: Phrase = Phrase("Repair", "Reparar");
pub const CLEAR: Phrase = Phrase("Clear", "Limpiar");
pub const UNDO: Phrase = Phrase("Undo", "Deshacer");
pub const REDO: Phrase = Phrase("Redo", "Rehacer");

pub const SYMBOLS: Phrase =
    Phrase("What each rule does with a symbol", "Qué hace cada regla con un símbolo");
pub const SYMBOLS_TITLE: Phrase = Phrase("Symbols", "Símbolos");
pub const SYMBOLS_KEY: Phrase = Phrase(
    "Marked symbols get encoded; press one to see why.",
    "Los símbolos marcados se codifican; pulsa uno para ver por qué.",
);
pub const IN_PATH: Phrase = Phrase("in a path", "en la ruta");
pub const IN_FRAGMENT: Phrase = Phrase("in a fragment", "en el fragmento");

pub const COPY: Phrase = Phrase("Copy", "Copiar");
pub const PASTE: Phrase = Phrase("Paste", "Pegar");
pub const NOT_PASTED: Phrase = Phrase(
    "The clipboard gave no text. Paste into the box by hand.",
    "El portapapeles no ha dado ningún texto. Pega a mano en el cuadro.",
);
pub const ENLARGE: Phrase = Phrase("Enlarge both boxes", "Ampliar los dos cuadros");
pub const COPIED: Phrase = Phrase("Copied", "Copiado");
pub const NOTHING_TO_COPY: Phrase = Phrase(
    "It raises an error, so nothing was copied",
    "Lanza un error, así que no se ha copiado nada",
);
pub const NO_TEXT_DROPPED: Phrase = Phrase(
    "Only text or a file can be dropped here",
    "Aquí solo se puede soltar texto o un archivo",
);
pub const COPY_REFUSED: Phrase = Phrase(
    "The browser refused the clipboard. The text is selected: press Ctrl+C or ⌘C.",
    "El navegador ha denegado el portapapeles. El texto está seleccionado: pulsa Ctrl+C o ⌘C.",
);
pub const TEXT_TO_COPY: Phrase = Phrase("Text to copy", "Texto para copiar");
pub const CLOSE: Phrase = Phrase("Close", "Cerrar");

pub const STATUS: Phrase = Phrase("Notices", "Avisos");
pub const SHOW: Phrase = Phrase("Show", "Mostrar");

pub const INSPECTOR: Phrase = Phrase("Inspector", "Inspector");
pub const BREAKDOWN: Phrase = Phrase("Breakdown", "Desglose");
pub const NO_TEXT: Phrase =
    Phrase("The parts of a link appear here.", "Aquí aparecen las partes de un enlace.");
pub const NO_LINK: Phrase =
    Phrase("This is one value, not a link.", "Esto es un valor, no un enlace.");
pub const NO_LINK_IN_LINES: Phrase =
    Phrase("No line holds a link.", "Ninguna línea tiene un enlace.");
pub const REFERRER: Phrase = Phrase(
    "This is where the request came from, not what it asked for.",
    "Esto es de dónde venía la petición, no lo que pedía.",
);
pub const PREVIOUS_LINK: Phrase = Phrase("Previous link", "Enlace anterior");
pub const NEXT_LINK: Phrase = Phrase("Next link", "Enlace siguiente");
pub const FIND: Phrase = Phrase("Find a name or value", "Buscar nombre o valor");
pub const SORT: Phrase = Phrase(
    "List by name. The link keeps its order.",
    "Ordenar por nombre. El enlace conserva su orden.",
);
pub const NOTHING_FOUND: Phrase = Phrase("No row has this text.", "Ninguna fila tiene este texto.");
pub const REVEAL: Phrase = Phrase("Reveal", "Revelar");
pub const HIDE: Phrase = Phrase("Hide", "Ocultar");
pub const BACK: Phrase = Phrase("← Back to the outer link", "← Volver al enlace exterior");
pub const BROWSER_REWRITES: Phrase =
    Phrase("A browser would make it", "Un navegador lo convertiría en");
pub const PLUS_AS_SPACE: Phrase = Phrase("+ read as space", "+ leído como espacio");
pub const PLUS_AS_PLUS: Phrase = Phrase("+ read as plus", "+ leído como signo más");
pub const SWITCH_READING: Phrase = Phrase("Show the other reading", "Ver la otra lectura");
pub const EMPTY: Phrase = Phrase("empty", "vacío");
pub const NO_VALUE: Phrase = Phrase("no value", "sin valor");
pub const ASSUMED: Phrase = Phrase("assumed", "supuesto");
pub const STRAY: Phrase = Phrase("stray %", "% suelto");
pub const MASKED: Phrase = Phrase("masked", "oculto");
pub const OPEN_NESTED: Phrase = Phrase("Decode this URL", "Decodificar esta URL");
pub const AS_WRITTEN: Phrase = Phrase("As written", "Tal cual");
pub const COPY_DECODED: Phrase = Phrase("Copy decoded", "Copiar decodificado");

pub const NOT_TEXT: Phrase = Phrase("not text", "no es texto");

pub const COPY_AS: Phrase = Phrase("Copy as", "Copiar como");
pub const AS_JSON: Phrase = Phrase("JSON", "JSON");
pub const AS_REDACTED: Phrase =
    Phrase("Text with secrets hidden", "Texto con los secretos ocultos");
pub const AS_DEFANGED: Phrase =
    Phrase("Text with links defanged", "Texto con los enlaces desactivados");
pub const WHAT_WAS_COPIED: Phrase = Phrase("What was copied", "Lo que se ha copiado");

pub const REMOVE_TRACKERS: Phrase = Phrase("Remove trackers", "Quitar rastreadores");
pub const REMOVE_ANYWAY: Phrase =
    Phrase("Remove the trackers anyway", "Quitar los rastreadores de todos modos");

pub const COMPARE: Phrase = Phrase("Compare", "Comparar");
pub const SECOND_LINK: Phrase =
    Phrase("Paste a second link to compare", "Pega un segundo enlace para comparar");
pub const NO_COMPARISON: Phrase = Phrase(
    "Two links are compared part by part. You can also paste one value, such as a redirect_uri.",
    "Dos enlaces se comparan parte por parte. También puedes pegar un solo valor, como un redirect_uri.",
);
pub const PART: Phrase = Phrase("Part", "Parte");
pub const FIRST: Phrase = Phrase("This link", "Este enlace");
pub const SECOND: Phrase = Phrase("The other", "El otro");
pub const COMPARE_OTHER: Phrase = Phrase("Compare with another text", "Comparar con otro texto");
pub const SPELLING: Phrase = Phrase("encoding", "codificación");

pub const BYTES: Phrase = Phrase("Bytes", "Bytes");
pub const NO_BYTES: Phrase = Phrase(
    "Each character appears here with its code point, bytes and escapes.",
    "Aquí aparece cada carácter con su punto de código, sus bytes y sus escapes.",
);
pub const CHARACTER: Phrase = Phrase("Character", "Carácter");
pub const CODE_POINT: Phrase = Phrase("Code point", "Punto de código");
pub const POSITION: Phrase = Phrase("No.", "N.º");
pub const ONLY_UNUSUAL: Phrase = Phrase("Only unusual", "Solo los raros");
pub const NONE_UNUSUAL: Phrase =
    Phrase("Every character is visible ASCII.", "Todos los caracteres son ASCII visible.");
pub const SHOW_MORE: Phrase = Phrase("Show more", "Ver más");

pub const BY_LANGUAGE: Phrase = Phrase("By language", "Por lenguaje");
pub const LANGUAGES: Phrase = Phrase("Languages", "Lenguajes");
pub const ALL_LANGUAGES: Phrase = Phrase("All", "Todos");
pub const NO_LANGUAGE: Phrase = Phrase("Choose a language above.", "Elige un lenguaje arriba.");
pub const MARKED: Phrase = Phrase("Marked", "Marcado");
pub const ENCODE: Phrase = Phrase("Encode", "Codificar");
pub const DECODE: Phrase = Phrase("Decode", "Decodificar");
pub const UNFOLD: Phrase = Phrase("Show in full", "Ver entero");
pub const FOLD: Phrase = Phrase("Shorten", "Acortar");
pub const RAISES: Phrase = Phrase("raises", "lanza");
pub const RAW_BYTES: Phrase = Phrase("not text", "no es texto");
pub const MAKER: Phrase = Phrase("✓ made this", "✓ lo genera");

pub const SERVERS: Phrase = Phrase("Servers", "Servidores");
pub const NO_QUERY: Phrase = Phrase(
    "A query or a form's body appears here as nine common parsers read it.",
    "Aquí aparece una consulta o el cuerpo de un formulario tal como los leen nueve analizadores habituales.",
);
pub const PARAMETER: Phrase = Phrase("Parameter", "Parámetro");
pub const QUERY: Phrase = Phrase("Query", "Consulta");
pub const FRAGMENT: Phrase = Phrase("Fragment", "Fragmento");
pub const NOT_MODELLED: Phrase = Phrase("not modelled", "sin simular");
pub const FRAGMENT_NOTE: Phrase = Phrase(
    "A fragment never reaches a server. Only the page's own script can read it.",
    "El fragmento nunca llega al servidor. Solo puede leerlo el script de la propia página.",
);
pub const SERVERS_NOTE: Phrase = Phrase(
    "With default settings. Where a parser gives a list for every name, a list of one is shown as its value.",
    "Con la configuración por defecto. Si un analizador da una lista por nombre, la de un elemento se muestra como su valor.",
);

pub const CONVENTION: Phrase =
    Phrase("How lists and objects are written", "Cómo se escriben las listas y los objetos");
pub const JSON_ENTRY: Phrase = Phrase(
    "The query as JSON. Edit or paste JSON to get a query.",
    "La consulta como JSON. Edita o pega un JSON para obtener una consulta.",
);
pub const COPY_JSON: Phrase = Phrase("Copy the JSON", "Copiar el JSON");
pub const COPY_QUERY: Phrase = Phrase("Copy the query", "Copiar la consulta");
pub const USE_QUERY: Phrase = Phrase("Put it in the link", "Ponerla en el enlace");
pub const RESET_JSON: Phrase = Phrase("Start again from the link", "Volver a partir del enlace");
pub const ALL_CHARSETS: Phrase = Phrase("Every charset", "Todas las lecturas");
