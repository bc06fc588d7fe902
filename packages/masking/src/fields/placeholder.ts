/** Ways to refer to a secret that is kept elsewhere. `${A:-hunter2}` is not one, since it holds a default. */
const REFERENCES = [
  /\$?\{\{.*\}\}/, // ${{ secrets.KEY }}, {{ .Values.key }}
  /[$#%@]\{(?![^}]*:[-=][^}])[^{}]+\}/, // ${KEY}, #{key}
  /\$\([^()]+\)/, // $(KEY), $(cat key.txt)
  /\$(?:env:\w+|[A-Z]+(?:_[A-Z\d]+)*)/, // $API_KEY, $env:Key
  /\$[A-Za-z_]*(?:[Pp]ass(?:word|wd)?|[Ss]ecret|[Tt]oken|[Kk]ey)/, // $db_password
  /%[A-Za-z_][\w.]*%|%\(\w+\)s|%s/, // %KEY%, %(key)s
  /<%.*%>|\{%.*%\}/, // <%= key %>
  /\{[A-Za-z_.]+\}|<[A-Za-z_ -]+>/, // {key}, <your-key>
  /__[A-Z_]+__|@@?[A-Z_]+@@?/, // __KEY__, @KEY@
  /(?:process\.env|import\.meta\.env|os\.environ|ENV)(?:\.\w+|\[["'\w]*\]?)?/, // process.env.KEY, ENV["KEY"]
  /(?:os\.environ\.get|(?:os\.|System\.)?[Gg]etenv|env)\(["'\w]*\)?/, // os.getenv("KEY")
  /[a-z]\w*(?:\.\w+)+\([^()]*\)|[a-z]\w*\(\)/, // vault.read("key"), getKey()
  /(?:secrets|vars?|env|local)\.[A-Za-z_]+/, // var.key
  /!(?:Ref|Sub|GetAtt|secret|env|vault)(?: \S+)?/, // !Ref Key
  /(?:op:\/\/|arn:aws:(?:secretsmanager|ssm):|vault:\w+\/)\S+/, // op://vault/item/field
  /(?:YOUR|your)[_-][A-Za-z_-]+/, // YOUR_API_KEY
];

/** What stands where a secret was taken out: `[REDACTED]`, `****`. */
const REDACTED = /\[(?:REDACTED|FILTERED|redacted)\]|[*•\s]+/;

/** A reference that was cut off at its first space or brace, as an unquoted value is. */
const OPENING = /\$\{{0,2}|\{\{|<%=?/;

const FORMS = [...REFERENCES, REDACTED, OPENING].map(({ source }) => source).join("|");
/** It may follow the scheme of an `Authorization` header, and be followed by the punctuation of code or Markdown. */
const PLACEHOLDER = new RegExp(`^(?:(?:[Bb]earer|Basic|[Tt]oken) )?(?:${FORMS})[,;\`]?$`);

/** Whether a text only stands for a secret: a template's or a variable's name, or a mark that one was taken out. */
export function isPlaceholder(text: string): boolean {
  return PLACEHOLDER.test(text.trim());
}
