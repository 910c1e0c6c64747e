package source

import (
	"strings"
	"testing"
)

func scanned(language Language, text string, fromTop bool) []Line {
	var lines []Line
	for line := range strings.SplitSeq(text, "\n") {
		lines = append(lines, Line{Text: line})
	}
	Scan(language, lines, fromTop)
	return lines
}

// names gives the names that a view of the lines shows.
func names(lines []Line, view View) string {
	var found []string
	for i := range lines {
		for _, token := range Tokens(lines[i].In(view)) {
			if token.IsName() {
				found = append(found, token.Text)
			}
		}
	}
	return strings.Join(found, " ")
}

func TestScan(t *testing.T) {
	for _, c := range []struct {
		name                    string
		language                Language
		text                    string
		hunk                    bool
		code, strings, comments string
	}{
		{"marks inside each other", Go, `a("s // t") // c "d"`, false, "a", "s t", "c d"},
		{"escaped quote", Java, `a("s \" t", b)`, false, "a b", "s t", ""},
		{"raw string", Go, "a(`s\\`, b, `t\nu`)", false, "a b", "s t u", ""},
		{"block comment", CSharp, "a /* c\nd */ b", false, "a b", "", "c d"},
		{"docstring", Python, "def a():\n    \"\"\"c\n    d\"\"\"\n    b(\"\"\"s\nt\"\"\")", false, "def a b", "s t", "c d"},
		{"string as an argument", Python, "a(\n    \"\"\"s\"\"\"\n)", false, "a", "s", ""},
		{"lifetime", Rust, `fn a<'b>(c: &'b str) { d('"', e) }`, false, "fn a b c b str d e", "", ""},
		{"regular expression", TypeScript, `a(/s"t/, b / c) // d`, false, "a b c", "s t", "d"},
		{"apostrophe in markup", JavaScript, `<p>it's</p>`, false, "p it s p", "", ""},
		{"here-document", Ruby, "a(<<~SQL, b)\n  s # t\nSQL\nc", false, "a SQL b SQL c", "s t", ""},
		{"long string", PHP, "a('s\nt', b);", false, "a b", "s t", ""},
		{"attribute", PHP, "#[A]\nb(); # c", false, "A b", "", "c"},
		{"SQL", SQL, "a 's''t' -- c", false, "a", "s t", "c"},
		{"address in YAML", "yaml", "a: b#c # d", false, "a b c", "", "d"},
		{"hunk in a comment", Java, " * c\n */\na", true, "a", "", "c"},
		{"hunk in a docstring", Python, "    c\n    \"\"\"\n    a()", true, "a", "", "c"},
		{"hunk before a docstring", Python, "def a():\n    \"\"\"\n    c", true, "def a", "", "c"},
		{"hunk in a string", Go, "s\n`, a)", true, "a", "s", ""},
	} {
		lines := scanned(c.language, c.text, !c.hunk)
		if got := [3]string{names(lines, Code), names(lines, Strings), names(lines, Comments)}; got != [3]string{c.code, c.strings, c.comments} {
			t.Errorf("%s: code, strings and comments are %q", c.name, got)
		}
	}
}

// FuzzScan checks that every view keeps each byte in its place, and that an outline's ranges hold their line.
func FuzzScan(f *testing.F) {
	f.Add("def a():\n  b(\"\"\"s\n\"\"\") # c\n@d\nrescue\n} else {", false)
	f.Add("x = <<~A\n/* ' `\nA\n)]}\n\t{", true)
	f.Fuzz(func(t *testing.T, text string, fromTop bool) {
		for _, language := range []Language{Go, TypeScript, Python, Ruby, Rust, CSharp, PHP, SQL, "yaml", ""} {
			lines := scanned(language, text, fromTop)
			o := NewOutline("a."+extensions[language], lines, []Range{{0, len(lines) - 1}})
			for i := range lines {
				for view := Code; view <= Everything; view++ {
					for j, c := range []byte(lines[i].In(view)) {
						if c != ' ' && c != lines[i].Text[j] {
							t.Fatalf("%s: view %d moves a byte of %q", language, view, lines[i].Text)
						}
					}
				}
				o.Function(i)
				if r := o.Statement(i); r.First > i || r.Last < i || o.Block(i).Last < r.Last {
					t.Fatalf("%s: line %d is outside its statement %v or block %v", language, i, r, o.Block(i))
				}
			}
		}
	})
}
