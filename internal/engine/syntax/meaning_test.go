package syntax

import (
	"strings"
	"testing"
)

func parse(t testing.TB, l Language, src string) *Tree {
	t.Helper()
	tree, err := Parse(t.Context(), l, []byte(src))
	if err != nil {
		t.Fatal(err)
	}
	return tree
}

var samples = []struct {
	file, src string
	// Each is a list of names, with - for none. The statement is the one around the word "here".
	functions, types, calls, statement string
}{
	{"a.go", "package a\ntype T struct{}\nfunc (T) m() {\n\tx, f := 1, func() {}\n\tvar g = func() {}\n\t_ = T{k: func() {}}\n\tswitch {\n\tcase x > 0:\n\t\ty := a.b.save(here)\n\t}\n\tgo func() {}()\n}\n",
		"m f g k -", "T", "save -", "y := a.b.save(here)"},
	{"a.py", "class T:\n    @tag\n    def m(self):\n        self.f = lambda: 1\n        if x:\n            return a.b.save(here, key=lambda v: g(v))\n",
		"m f key", "T", "save g", "return a.b.save(here, key=lambda v: g(v))"},
	{"a.js", "class T { m() { const f = () => 1; if (x) a.b?.save(here); } p = function () {} }\nnew app.User({ 'k': () => 2 }, () => 3);\nexports.h = async function () {};",
		"m f p k - h", "T", "save User", "a.b?.save(here);"},
	{"a.ts", "interface I {}\nexport class T { async m<A>(): Promise<void> { const y = await a.b.save<A>(here); } }\nconst f = (() => 1) as F;",
		"m f", "I T", "save", "const y = await a.b.save<A>(here);"},
	{"a.tsx", "function View() { return <b onClick={() => save(here)} />; }", "View -", "", "save", "return <b onClick={() => save(here)} />;"},
	{"A.java", "class T { T() { super(); } void m() { Runnable f = () -> {}; int y = a.b.save(here); new app.User<X>(); } }",
		"T m f", "T", "super save User", "int y = a.b.save(here);"},
	{"a.kt", "class T {\n    fun m() {\n        val f = { 1 }\n        retry(3) {\n            a.b?.save(here)\n        }\n    }\n}\n",
		"m f -", "T", "retry retry save", "a.b?.save(here)"},
	{"a.rb", "module M\n  class A::T\n    def self.m\n      f = ->(x) { x }\n      g = lambda { 1 }\n      list.each do |v|\n        a.save!(here) if v\n      end\n    end\n  end\nend\n",
		"m f g -", "M T", "lambda each save!", "a.save!(here) if v"},
	{"a.rs", "struct T;\nimpl<A> Show for T<A> { fn m() { let f = |x| x; log::info!(\"x\"); let y = a.b.save::<u8>(here); User::new() } }",
		"m f", "T T", "info save new", "let y = a.b.save::<u8>(here);"},
	{"A.CS", "class T { void M() { Action f = () => {}; var y = a.b?.Save<int>(here); new App.User(); } }",
		"M f", "T", "Save User", "var y = a.b?.Save<int>(here);"},
	{"a.php", "<?php class T { function m() { $f = fn() => 1; $a->b->save(here); new \\App\\User(['k' => function () {}]); DB::run(); } }",
		"m f k", "T", "save User run", "$a->b->save(here);"},
	{"piece.php", "$a?->save(here);", "", "", "save", "$a?->save(here);"},
}

func TestEachLanguageNamesItsFunctionsTypesAndCalls(t *testing.T) {
	for _, sample := range samples {
		t.Run(sample.file, func(t *testing.T) {
			l, _ := LanguageOf(sample.file)
			tree := parse(t, l, sample.src)
			if tree.HasError() {
				t.Error("the sample has a syntax error")
			}
			list := func(holds func(Node) bool, name func(Node) string) string {
				var names []string
				for n := range tree.Root().Descendants() {
					if holds(n) {
						names = append(names, max(name(n), "-"))
					}
				}
				return strings.Join(names, " ")
			}
			for _, c := range [][2]string{
				{list(Node.IsFunction, Node.Name), sample.functions},
				{list(Node.IsType, Node.Name), sample.types},
				{list(Node.IsCall, Node.CalleeName), sample.calls},
				{tree.At(strings.Index(sample.src, "here")).Statement().Text(), sample.statement},
			} {
				if c[0] != c[1] {
					t.Errorf("got %q, want %q", c[0], c[1])
				}
			}
		})
	}
}

func TestRoleTablesNameOnlyKindsThatExist(t *testing.T) {
	for l := Go; l <= PHP; l++ {
		if l == JavaScript {
			continue // It shares the table of TypeScript, which has more kinds.
		}
		for name := range languages[l].roles.byKind() {
			if _, ok := l.KindID(name); !ok {
				t.Errorf("%s has no kind %s", l.Name(), name)
			}
		}
	}
}
