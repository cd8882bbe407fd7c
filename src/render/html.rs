//! A `Doc` as HTML. Every piece of text is escaped here.

use super::svg;
use crate::doc::{Block, Branch, Doc, Marker, Span, Table, Text, Tone, words};

pub(crate) fn escape(text: &str) -> String {
    if !text.bytes().any(|byte| b"&<>\"'".contains(&byte)) {
        return text.to_owned();
    }
    let mut escaped = String::with_capacity(text.len() + 16);
    for c in text.chars() {
        match c {
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '"' => escaped.push_str("&quot;"),
            '\'' => escaped.push_str("&#39;"),
            _ => escaped.push(c),
        }
    }
    escaped
}

pub(crate) fn render(doc: &Doc) -> String {
    doc.blocks.iter().map(block).collect()
}

pub(crate) fn block(block: &Block) -> String {
    match block {
        Block::Title(words) | Block::Heading(words) => format!("<h3>{}</h3>\n", text(words)),
        Block::Paragraph(words) => ["<p>", &text(words), "</p>\n"].concat(),
        Block::Note(tone, words) => format!("<p class='note {}'>{}</p>\n", class(*tone), text(words)),
        Block::List { marker, items } => {
            let items: String =
                items.iter().map(|item| format!("<li>{}</li>", render(item).trim_end())).collect();
            match marker {
                Marker::Letter => format!("<ol type='a'>{items}</ol>\n"),
                Marker::NumberFrom(start) => format!("<ol start='{start}'>{items}</ol>\n"),
                Marker::Bullet => format!("<ul>{items}</ul>\n"),
            }
        }
        Block::Quote(inner) => format!("<blockquote>{}</blockquote>\n", render(inner)),
        Block::Code(code) => format!("<pre><code>{}</code></pre>\n", escape(code)),
        Block::Table(rows) => table(rows),
        Block::Figure(figure) => svg::figure(figure),
        Block::Tree(root) => format!("<ul class='tree'>{}</ul>\n", tree(root)),
        Block::Image { path, description } => {
            let address =
                path.replace('%', "%25").replace('#', "%23").replace('?', "%3F").replace(' ', "%20");
            format!("<figure><img src='{}' alt='{}'></figure>\n", escape(&address), escape(description))
        }
        Block::Rule => "<hr>\n".to_owned(),
    }
}

pub(crate) fn text(text: &Text) -> String {
    text.spans.iter().map(span).collect()
}

fn span(span: &Span) -> String {
    let mut html = words::with_positions(&escape(&span.text), |run| ["<var>", run, "</var>"].concat());
    if html.contains('\n') {
        html = html.replace('\n', "<br>");
    }
    for (wanted, tag) in [(span.code, "code"), (span.emphasis, "em"), (span.strong, "strong")] {
        if wanted {
            html = format!("<{tag}>{html}</{tag}>");
        }
    }
    match &span.link {
        Some(link) => format!("<a href='{}'>{html}</a>", escape(link)),
        None => html,
    }
}

fn class(tone: Tone) -> &'static str {
    match tone {
        Tone::Right => "right",
        Tone::Wrong => "wrong",
        Tone::Hint => "hint",
        Tone::Notice => "notice",
        Tone::Checked => "checked",
        Tone::Aside => "aside",
    }
}

/// Cells and rows are left unclosed, as HTML allows: the book holds thousands of them.
fn table(table: &Table) -> String {
    let row = |cells: &Vec<String>, tag: &str| {
        let cell = |cell: &String| format!("<{}>{}", if cell.is_empty() { "td" } else { tag }, escape(cell));
        format!("<tr>{}", words::join(cells.iter().map(cell), ""))
    };
    let part = |name: &str, cells: &Vec<String>, tag: &str| {
        if cells.is_empty() { String::new() } else { format!("<{name}>{}", row(cells, tag)) }
    };
    let body: String = table.rows.iter().map(|cells| row(cells, "td")).collect();
    let numeric = (1..table.head.len()).all(|column| table.is_numeric(column));
    let class = if numeric { " class='numbers'" } else { "" };
    let (head, foot) = (part("thead", &table.head, "th"), part("tfoot", &table.foot, "td"));
    format!("<table{class}>{head}<tbody>{body}{foot}</table>\n")
}

fn tree(branch: &Branch) -> String {
    let children: String = branch.children.iter().map(tree).collect();
    let children = if children.is_empty() { children } else { format!("<ul>{children}</ul>") };
    format!("<li>{}{children}</li>", text(&branch.text))
}
