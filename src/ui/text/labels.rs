//! Fixed labels, by panel.

use super::Phrase;

pub const TAGLINE: Phrase =
    Phrase("Encode, decode and inspect URLs", "Codifica, decodifica e inspecciona URL");
pub const PRIVACY: Phrase = Phrase("Nothing leaves this tab", "Nada sale de esta pestaña");
pub const PRIVACY_DETAIL: Phrase = Phrase(
    "Once loaded, this page has the browser refuse every request. It stores nothing.",
    "Una vez cargada, esta página hace que el navegador rechace toda petición. No guarda nada.",
);
pub const LANGUAGE: Phrase = Phrase("Language", "Idioma");

pub const RULE: Phrase = Phrase("Rule", "Regla");
pub const CHARSET: Phrase = Phrase("Charset", "Juego de caracteres");
pub const LINE_BY_LINE: Phrase = Phrase("Line by line", "Línea a línea");
pub const EXAMPLES: Phrase = Phrase("Examples", "Ejemplos");
pub const CLEAR: Phrase = Phrase("Clear", "Limpiar");
pub const UNDO: Phrase = Phrase("Undo", "Deshacer");
pub const REDO: Phrase = Phrase("Redo", "Rehacer");

pub const SYMBOLS: Phrase =
    Phrase("What each rule does with a symbol", "Qué hace cada regla con un símbolo");
pub const IN_PATH: Phrase = Phrase("in a path", "en la ruta");
pub const IN_FRAGMENT: Phrase = Phrase("in a fragment", "en el fragmento");

pub const COPY: Phrase = Phrase("Copy", "Copiar");
pub const COPIED: Phrase = Phrase("Copied", "Copiado");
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
pub const NO_LINK: Phrase = Phrase(
    "The parts of a link or a query string appear here, each one decoded.",
    "Aquí aparecen, decodificadas, las partes de un enlace o de una consulta.",
);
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

pub const BYTES: Phrase = Phrase("Bytes", "Bytes");
pub const NO_BYTES: Phrase = Phrase(
    "Each character appears here with its code point, bytes and escapes.",
    "Aquí aparece cada carácter con su punto de código, sus bytes y sus escapes.",
);
pub const CHARACTER: Phrase = Phrase("Character", "Carácter");
pub const CODE_POINT: Phrase = Phrase("Code point", "Punto de código");
pub const SHOW_MORE: Phrase = Phrase("Show more", "Ver más");

pub const BY_LANGUAGE: Phrase = Phrase("By language", "Por lenguaje");
pub const UNFOLD: Phrase = Phrase("Show long results in full", "Ver enteros los resultados largos");
pub const FOLD: Phrase = Phrase("Shorten long results", "Acortar los resultados largos");
