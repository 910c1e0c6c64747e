package source

import (
	"slices"
	"strings"
	"testing"
)

var extensions = map[Language]string{
	Go: "go", Python: "py", Ruby: "rb", TypeScript: "ts", JavaScript: "js", CSharp: "cs", Java: "java", Kotlin: "kt", Rust: "rs", PHP: "php",
	SQL: "sql", "swift": "swift",
}

// outlined returns the outline of a text, and the line that holds HERE.
func outlined(language Language, text string) (*Outline, int) {
	lines := scanned(language, text, true)
	here := slices.IndexFunc(lines, func(l Line) bool { return strings.Contains(l.Text, "HERE") })
	return NewOutline("a."+extensions[language], lines, []Range{{0, len(lines) - 1}}), here
}

func TestFunction(t *testing.T) {
	for _, c := range []struct {
		language Language
		text     string
		name     string
		body     Range
	}{
		{Go, "func (s *S) pay(\n\ta int,\n) error {\n\tif a > 0 {\n\t\tHERE()\n\t}\n}\nfunc next() {}", "pay", Range{0, 6}},
		{Python, "class A:\n    @retry\n    def pay(self):\n        HERE()\n\n    def next(self):\n        pass", "pay", Range{1, 3}},
		{Python, "@HERE\ndef pay():\n    pass", "pay", Range{0, 2}},
		{Ruby, "def pay!\n  a\nrescue E\n  HERE\nend", "pay!", Range{0, 4}},
		{TypeScript, "export const pay = async (a: A): Promise<B> => {\n  xs.map((x) => {\n    HERE()\n  })\n}", "pay", Range{0, 4}},
		{TypeScript, "class A {\n  async pay(a: A) {\n    while (a) {\n      HERE()\n    }\n  }\n}", "pay", Range{1, 5}},
		{JavaScript, "app.post(\n  '/pay',\n  async (req) => {\n    HERE()\n  }\n)", "POST /pay", Range{0, 4}},
		{CSharp, "[HttpPost]\npublic async Task<A> Pay(int a)\n{\n    using (b)\n    {\n        HERE();\n    }\n}", "Pay", Range{0, 7}},
		{Java, "class A {\n  @Override\n  public List<B> pay(int a) throws E {\n    HERE();\n  }\n}", "pay", Range{1, 4}},
		{Kotlin, "suspend fun List<A>.pay(a: Int) {\n  HERE()\n}", "pay", Range{0, 2}},
		{Rust, "impl A {\n  pub async fn pay(&self) -> B {\n    HERE()\n  }\n}", "pay", Range{1, 3}},
		{PHP, "public function pay($a)\n{\n    HERE();\n}", "pay", Range{0, 3}},
		{SQL, "CREATE PROCEDURE [dbo].[Pay]\nAS\nBEGIN\n  DELETE FROM HERE\nEND", "Pay", Range{0, 4}},
		{"swift", "func pay(a: Int) {\n  HERE()\n}", "pay", Range{0, 1}},
		// Hunks that cut a function off at either end.
		{Go, "\treturn nil\n}\n\nfunc pay() {\n\tif a {\n\t\tHERE()", "pay", Range{3, 5}},
		{Ruby, "    a\n  end\n\n  def pay(a)\n    xs.each do |x|\n      HERE", "pay", Range{3, 5}},
		{Java, "  }\n\n  public void pay(int a) {\n    try {\n      HERE();", "pay", Range{2, 4}},
		{TypeScript, "  }\n\n  async pay(a: A): Promise<B> {\n    if (a) {\n      HERE();", "pay", Range{2, 4}},
		{PHP, "    }\n\n    public function pay($a)\n    {\n        HERE();", "pay", Range{2, 4}},
		{Python, "a = 1\nHERE()", "", Range{0, 1}},
	} {
		o, here := outlined(c.language, c.text)
		if got := o.Function(here); got.Name != c.name || got.Body != c.body {
			t.Errorf("%q: %s %v, want %s %v", c.text, got.Name, got.Body, c.name, c.body)
		}
	}
}

func TestStatement(t *testing.T) {
	for _, c := range []struct {
		language   Language
		text, want string
	}{
		{Python, "a()\nget(\n    HERE,  # why\n    b=1,\n)\nc()", "get( HERE,        b=1, )"},
		{TypeScript, "await a\n  .HERE()\n  .b({\n    c: 1,\n  });\nd()", "await a .HERE() .b({ c: 1, });"},
		{TypeScript, "a.each((b) => {\n  HERE()\n  c()\n})", "HERE()"},
		{Go, "a := B{\n\tC: HERE,\n}\nd()", "a := B{ C: HERE, }"},
		{Go, "if a &&\n\tHERE {\n\tb()\n}", "if a && HERE {"},
		{SQL, "DROP TABLE a;\nALTER TABLE b\nDROP COLUMN HERE\nALTER TABLE c ADD d int", "ALTER TABLE b DROP COLUMN HERE"},
		{Python, "operations = [\n    A(),\n    B(\n        HERE,\n    ),\n]", "B( HERE, ),"},
		{Python, "a(b\nHERE()", "HERE()"},
	} {
		o, here := outlined(c.language, c.text)
		if got, _ := o.Join(o.Statement(here), Program); got != c.want {
			t.Errorf("%q: %q, want %q", c.text, got, c.want)
		}
	}
}

func TestOpener(t *testing.T) {
	o, here := outlined(Java, "a();\ntry {\n  try {\n  } finally {\n  }\n} catch (A a) {\n} catch (HERE b) {\n}")
	if got := o.Opener(here); got != (Range{1, 1}) {
		t.Errorf("got %v, want the outer try", got)
	}
}
