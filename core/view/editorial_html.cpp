#include <algorithm>

#include "core/text/json.hpp"
#include "core/view/editorial.hpp"
#include "core/view/html_parts.hpp"
#include "core/view/markup.hpp"
#include "core/view/svg.hpp"
#include "embedded/core/view/page/model.js.hpp"
#include "embedded/core/view/page/page.css.hpp"
#include "embedded/core/view/page/page.js.hpp"
#include "embedded/core/view/page/pager.js.hpp"
#include "embedded/core/view/page/render.js.hpp"
#include "embedded/core/view/page/stepper.js.hpp"
#include "embedded/core/view/scene.css.hpp"

namespace semo::app {
namespace {

std::string wording(std::string_view korean, std::string_view english) { return bilingual(Text(korean, english)); }

std::string button(std::string_view id, std::string_view korean, std::string_view english) {
  return formatted(R"(<button type="button" id="{}">{}</button>)", id, wording(korean, english));
}

std::string prose_html(std::string_view text, const Facts& facts) {
  std::string html;
  bool in_code = false;
  for (const Span& span : spans_of(text, facts)) {
    if (span.is_code != in_code) html += span.is_code ? "<code>" : "</code>";
    in_code = span.is_code;
    html += span.fact.empty() ? escaped(span.text)
                              : formatted("<span{}>{}</span>", attribute("data-fact", span.fact), escaped(span.text));
  }
  return in_code ? html + "</code>" : html;
}

std::string figure_html(const Scene& scene, std::string_view kind) {
  std::string legend;
  for (const Key& key : scene.legend) {
    legend += formatted("<li>{}{}</li>", inline_svg(swatch_of(key)), bilingual(key.meaning));
  }
  return formatted(R"(<figure><div class="panels {}">{}</div><ul class="legend">{}</ul></figure>)", kind,
                   panels_html(scene), legend);
}

std::string editor_html(const std::optional<Script>& script) {
  if (!script || script->how_to_edit.empty()) return "";
  std::string fields;
  for (const Field& field : script->fields) {
    fields += formatted(R"(<label>{}<input value="{}" autocomplete="off" autocapitalize="off" spellcheck="false" )"
                        R"(aria-describedby="rule"></label>)",
                        bilingual(field.label), escaped(field.value));
  }
  return formatted(R"(<div id="editor" class="scripted">{}<output>{} <b data-fact="answer"></b></output>)"
                   R"(<p id="rule">{}</p><p id="refusal" role="alert" hidden>{}</p></div>)",
                   fields, wording("답:", "Answer:"), bilingual(script->how_to_edit),
                   wording("위 조건에 맞지 않아, 마지막으로 올바르게 입력한 내용을 보여 줍니다.",
                           "That does not meet the rule above, so the page shows the last input that did."));
}

std::string working_html(const Document& document, const Scene& scene) {
  const std::string controls = formatted(
      R"(<div class="controls scripted">{}{}<span id="position"></span>{}{}<span class="aside keys">{}</span></div>)",
      button("first", "처음", "First"), button("back", "← 이전", "← Back"), button("forward", "다음 →", "Next →"),
      button("last", "끝", "Last"), wording("방향키 ←, →로도 넘길 수 있습니다.", "The keys ← and → step too."));
  const std::string table = formatted(
      R"(<div><div class="scroll"><table><tbody id="table">{}</tbody></table></div>)"
      R"(<p class="aside scripted"><span class="swatch found"></span>{} <span class="swatch used"></span>{}</p></div>)",
      table_html(document.table), wording("지금 구하는 칸", "found now"), wording("계산에 쓰는 칸", "used for it"));
  return formatted(R"(<div id="working" class="card">{}{}<ol id="steps" aria-live="polite">{}</ol>)"
                   R"(<div class="beside">{}{}</div></div>)",
                   editor_html(document.script), controls, steps_html(document.steps),
                   figure_html(scene, "instance strip"), table);
}

std::string solutions_html(const std::string& introduction, const Scene& scene) {
  const bool none = scene.panels.empty();
  const std::string controls =
      formatted(R"(<div class="controls scripted">{}<label>{})"
                R"(<input id="index" inputmode="numeric" autocomplete="off" value="0"></label>{})"
                R"(<span class="aside">{} <span id="highest"></span></span></div>)",
                button("earlier", "← 이전", "← Back"), wording("번호", "Number"), button("later", "다음 →", "Next →"),
                wording("번호 범위: 0 ~", "Numbered from 0 to"));
  return formatted(R"(<div id="solutions" class="card"><p id="none"{}>{}</p><div id="some"{}><p>{}</p>{})"
                   R"(<p id="line" class="title scripted" aria-live="polite"></p>{}</div></div>)",
                   none ? "" : " hidden",
                   wording("이 입력에는 가능한 경우가 하나도 없습니다.", "This instance has no solutions."),
                   none ? " hidden" : "", introduction, controls, figure_html(scene, "solution strip"));
}

std::string block_html(const Document& document, const Block& block, int& hints) {
  using Kind = Block::Kind;
  const std::string prose =
      in_both_languages({prose_html(block.text.ko, document.facts), prose_html(block.text.en, document.facts)});
  const auto paragraph = [&](std::string_view kind) {
    return formatted("<p{}{}>{}</p>", attribute("class", kind), applies(block, document.facts) ? "" : " hidden", prose);
  };
  switch (block.kind) {
    case Kind::heading: return formatted("<h2>{}</h2>", prose);
    case Kind::item: return paragraph("item");
    case Kind::remark: return paragraph("remark");
    case Kind::answer: return paragraph("answer");
    case Kind::formula: return formatted("<pre>{}</pre>", prose);
    case Kind::hint:
      return formatted("<details><summary>{} {}</summary>{}</details>", wording("힌트", "Hint"), ++hints,
                       paragraph(""));
    case Kind::figure: return figure_html(block.scene, "fixed");
    case Kind::instance: return figure_html(block.scene, "instance");
    case Kind::working: return working_html(document, block.scene);
    case Kind::solutions: return solutions_html(prose, block.scene);
    default: return paragraph("");
  }
}

// It goes into an attribute, so that nothing a user typed is ever inside a script.
Json settings_of(const Document& document) {
  const auto both = [](const Text& text) { return Json::object().set("ko", text.ko).set("en", text.en); };
  Json fields = Json::array();
  Json phrases = Json::object();
  const Script script = document.script.value_or(Script{});
  for (const Field& field : script.fields) {
    const Json most = Json::integer(static_cast<std::int64_t>(field.most_characters));
    fields.push(Json::object().set("value", field.value).set("most", most));
  }
  for (const Phrase& phrase : script.phrases) phrases.set(phrase.key, both(phrase.text));
  return Json::object()
      .set("title", both({document.title.ko, document.title.en}))
      .set("fields", fields)
      .set("phrases", phrases)
      .set("flags", script.flags);
}

// The modules become one, so their imports of each other are dropped; each import is one line.
std::string joined_modules(const std::optional<Script>& script) {
  std::string joined;
  for (std::string_view source :
       {embedded::core_view_page_model_js, embedded::core_view_page_render_js, embedded::core_view_page_stepper_js,
        embedded::core_view_page_pager_js, embedded::core_view_page_page_js, script ? script->source : ""}) {
    while (!source.empty()) {
      const std::string_view line = source.substr(0, std::min(source.find('\n'), source.size() - 1) + 1);
      if (!line.starts_with("import ")) joined += line;
      source.remove_prefix(line.size());
    }
  }
  return joined + (script ? "start(problem);\n" : "start(null);\n");
}

}  // namespace

std::string render_html(const Document& document, Language language) {
  std::string body;
  int hints = 0;
  for (const Block& block : document.blocks) body += block_html(document, block, hints) + "\n";
  return formatted(R"(<!DOCTYPE html>
<html lang="{}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>{}</title>
<style>
{}{}</style>
</head>
<body>
<main{}>
<header><h1>{}</h1>{}</header>
{}</main>
<script type="module">
{}</script>
</body>
</html>
)",
                   Text("ko", "en").in(language), escaped(document.title.in(language)), embedded::core_view_scene_css,
                   embedded::core_view_page_page_css, attribute("data-settings", settings_of(document).text()),
                   bilingual(document.title), button("language", "English", "한국어"), body,
                   joined_modules(document.script));
}

}  // namespace semo::app
