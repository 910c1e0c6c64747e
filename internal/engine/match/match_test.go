package match_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"pr-walkthrough/internal/engine/change"
	"pr-walkthrough/internal/engine/match"
	"pr-walkthrough/internal/engine/repo"
	"pr-walkthrough/internal/engine/rules"
)

// file makes a modified file of one hunk, from lines that each start with +, - or a space.
func file(path, diff string) change.File {
	f := change.File{Path: path, Status: change.Modified, Hunks: []change.Hunk{{OldStart: 1, NewStart: 1}}}
	for line := range strings.SplitSeq(diff, "\n") {
		f.Hunks[0].Lines = append(f.Hunks[0].Lines, change.Line{Op: change.Op(line[0]), Text: line[1:]})
		f.Additions += strings.Count(line[:1], "+")
		f.Deletions += strings.Count(line[:1], "-")
	}
	return f
}

// query reads a rule's conditions, given as the inside of a YAML mapping on one line.
func query(t testing.TB, conditions string) match.Query {
	t.Helper()
	layer, problems := rules.Parse("rules.yaml", []byte("rules: [{id: r, ask: 'Why?', "+conditions+"}]"))
	set, more := rules.Combine(layer)
	if problems = append(problems, more...); len(problems) > 0 {
		t.Fatal(problems)
	}
	return match.Query{Cases: set.Rules[0].Cases()}
}

func subject(t *testing.T, head repo.Tree, files ...change.File) *match.Subject {
	t.Helper()
	s, err := match.NewSubject(t.Context(), match.Input{Change: change.Change{Title: "Hotfix: totals", Files: files}, Head: head})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func search(t *testing.T, q match.Query, head repo.Tree, files ...change.File) match.Result {
	t.Helper()
	results, err := subject(t, head, files...).Search(t.Context(), []match.Query{q})
	if err != nil {
		t.Fatal(err)
	}
	return results[0]
}

// unreadable is a tree that must not be read.
type unreadable struct{ repo.Map }

func (unreadable) Read(context.Context, []string) (map[string]repo.File, error) {
	return nil, errors.New("the tree was read")
}

// hits lists where a query fires, as "+3 -1" for added line 3 and removed line 1. It also checks that Explain agrees.
func hits(t *testing.T, conditions string, files ...change.File) string {
	t.Helper()
	q := query(t, conditions)
	var found []string
	for _, hit := range search(t, q, nil, files...).Hits {
		found = append(found, fmt.Sprintf("%s%d", map[bool]string{false: "+", true: "-"}[hit.Old], hit.Line))
	}
	explained := false
	traces, err := subject(t, nil, files...).Explain(t.Context(), q)
	if err != nil {
		t.Fatal(err)
	}
	for _, trace := range traces {
		explained = explained || len(trace.Places) > 0 && trace.Places[0].Fired
	}
	if explained != (len(found) > 0) {
		t.Errorf("%s: the search finds %v, and the explanation says fired is %v", conditions, found, explained)
	}
	return strings.Join(found, " ")
}

func TestOnlyWhatIsNew(t *testing.T) {
	const debit = `added: 'Debit\('`
	for _, c := range []struct{ name, conditions, diff, want string }{
		{"new", debit, " a()\n+book.Debit(1)", "+2"},
		{"moved", debit, "-book.Debit(1)\n a()\n+    book.Debit(1);", ""},
		{"split", debit, "-book.Debit(cents, 'memo')\n+book.Debit(\n+\tcents,\n+\t\"memo\",\n+)", ""},
		{"joined", debit, "-book.Debit(\n-\tcents,\n-)\n+book.Debit(cents)", ""},
		{"other part edited", debit, "-book.Debit(cents, 1)\n+book.Debit(cents, 2)", ""},
		{"its part edited", debit, "-book.Credit(cents, 1)\n+book.Debit(cents, 1)", "+1"},
		{"second on the line", debit, "-a(Debit(1), 2)\n+a(Debit(1), Debit(2))", "+1"},
		{"arguments in the pattern", `added: 'Debit\(.*\)'`, "-book.Debit(cents, 1)\n+book.Debit(cents, 2)", "+1"},
		{"renamed", `added: 'Debit\(.*\)'`, "-book.Debit(amt)\n+book.Debit(amount)", ""},
		{"a value is no name", `added: 'Debit\(.*\)'`, "-book.Debit(true)\n+book.Debit(false)", "+1"},
		{"beside an old one", debit, "-book.Debit(cents, 1)\n+book.Debit(cents, 2)\n+fees.Debit(tax(order))", "+2"},
		{"switched off", debit + ", only_new: false", "-book.Debit(1)\n a()\n+book.Debit(1)", "+2"},
		{"removed", `removed: 'Lock\('`, " a()\n-mu.Lock()", "-2"},
		{"removed and put back", `removed: 'Lock\('`, "-mu.Lock()\n a()\n+mu.Lock()", ""},
		{"added needs removed too", debit + `, removed: 'Lock'`, "+book.Debit(1)", ""},
		{"added and removed", debit + `, removed: 'Lock'`, "-mu.Lock()\n+book.Debit(1)", "+1"},
		{"a comment is seen by default", `added: 'TODO'`, "+a() // TODO", "+1"},
		{"a comment gained", `added: 'TODO'`, "-a()\n+a() // TODO", "+1"},
		{"code only", debit + ", in: code", "+a(\"Debit(\") // Debit(", ""},
		{"strings only", `added: 'DROP', in: strings`, "+DROP()\n+a(\"DROP\")", "+2"},
		{"byte order mark", `added: '^package'`, "+\uFEFFpackage a", "+1"},
	} {
		if got := hits(t, c.conditions, file("a.go", c.diff)); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestMovedAndEditedAcrossFiles(t *testing.T) {
	from := file("a.go", "-order := loadOrder(ctx, id)\n-book.Debit(order.Cents, 1)\n-return saveOrder(ctx, order)")
	to := file("b.go", "+order := loadOrder(ctx, id)\n+book.Debit(order.Cents, 2)\n+return saveOrder(ctx, order)")
	if got := hits(t, `added: 'Debit\('`, from, to); got != "" {
		t.Errorf("got %q", got)
	}
}

func TestBeforeAndAfter(t *testing.T) {
	const limit = `changed: {from: 'limit = (?P<old>\d+)', to: 'limit = (?P<new>\d+)', direction: down}`
	for _, c := range []struct{ name, conditions, diff, want string }{
		{"lowered", limit, "-limit = 30\n+limit = 5", "+1"},
		{"raised", limit, "-limit = 5\n+limit = 30", ""},
		{"among others", limit, "-size = 1\n-limit = 30\n+name = 'a'\n+size = 2\n+limit = 5", "+3"},
		{"something else on the line", limit, "-a(limit = 30, b)\n+a(limit = 30, c)", ""},
		{"operator", `changed: {lost: '^<$', gained: '^<=$'}`, "-if a < b {\n+if a <= b {", "+1"},
		{"clause leaves", `changed: {from: 'if .*', lost: '^&&', gained: '^$'}`, "-if ready && paid {\n+if ready {", "+1"},
		{"clause wraps", `changed: {from: 'if .*', lost: '&&|paid', gained: '^$'}`, "-if ready && paid {\n+if ready &&\n+\tpaid {", ""},
	} {
		if got := hits(t, c.conditions, file("a.go", c.diff)); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
	values := search(t, query(t, limit), nil, file("a.go", "-limit = 30\n+limit = 5")).Hits[0].Values
	if values["old"] != "30" || values["new"] != "5" || values["old_code"] != "limit = 30" {
		t.Errorf("captured %v", values)
	}
}

func TestScopes(t *testing.T) {
	f := file("billing/pay.py", strings.Join([]string{
		" def other():", "     elsewhere()",
		" @guarded", " def pay(order_id):", "     early()", "     for item in items:", "         neighbour()",
		"-        gone()",
		"+        if charge(item,", "+                  wrapped):  # remark", "+            nested()",
		"     late(orderId)",
	}, "\n"))
	test := file("tests/test_pay.py", "+proof()")
	for where, words := range map[string][2]string{
		"line": {"item", "wrapped"}, "statement": {"wrapped", "nested"}, "inside": {"nested", "wrapped"}, "block": {"wrapped", "late"},
		"before": {"early", "late"}, "after": {"late", "early"}, "parent": {"items", "guarded"}, "around": {"guarded", "early"},
		"siblings": {"neighbour", "early"}, "signature": {"guarded", "early"}, "function": {"late", "elsewhere"},
		"hunk": {"early", "elsewhere"}, "file": {"elsewhere", "proof"}, "path": {"billing", "charge"},
		"tests": {"proof", "late"}, "change": {"late", "gone"}, "other_files": {"proof", "late"}, "title": {"Hotfix", "late"},
		"function, lines: old": {"gone", "nested"}, "function, lines: added": {"nested", "late"},
		"function, lines: unchanged": {"late", "nested"}, "before, within: 1": {"neighbour", "early"},
		"statement, in: comments": {"remark", "wrapped"}, "statement, in: [code, strings]": {"wrapped", "remark"},
		"function, count: 2": {"item", "late"}, "change, paths: [tests/]": {"proof", "late"},
		"after, not: late": {"nested", "late"},
	} {
		for i, word := range words {
			for j, key := range []string{"with", "unless"} {
				conditions := fmt.Sprintf(`added: 'charge\(', %s: [{match: %s, where: %s}]`, key, word, where)
				if fired := hits(t, conditions, f, test) != ""; fired != (i == j) {
					t.Errorf("%s: fired is %v", conditions, fired)
				}
			}
		}
	}
	for conditions, want := range map[string]string{
		`added: 'charge', with: [{match: 'def \w+\((?P<id>\w+)', where: before}, {match: '${id|any_case}', where: after}]`: "+8",
		`added: 'charge', with: [{match: 'def \w+\((?P<id>\w+)', where: before}, {match: '${id}', where: after}]`:          "",
		// The nearest call is not the one that the next condition needs.
		`added: 'charge', with: [{match: '\(\)', where: before, as: a}, {match: early, where: line, of: a}]`: "+8",
		`paths: [billing/], unless: [{paths: [CHANGELOG.md]}]`:                                               "+0",
		`paths: [billing/], unless: [{kinds: [test]}]`:                                                       "",
		`title: '^Hotfix'`: "+0", `title: '^Hotfix', added: nested`: "+10", `description: '.', added: nested`: "",
		`max_lines: 4, added: nested`: "+10", `max_lines: 3, added: nested`: "",
		`languages: [go], added: nested`: "", `status: [added], added: nested`: "",
	} {
		if got := hits(t, conditions, f, test); got != want {
			t.Errorf("%s: got %q, want %q", conditions, got, want)
		}
	}
}

func TestRustTestsAreTests(t *testing.T) {
	f := file("src/pay.rs", "+fn pay() { a.unwrap() }\n+#[cfg(test)]\n+mod tests {\n+  fn t() { b.unwrap() }\n+}")
	if source, test := hits(t, `added: unwrap, kinds: [source]`, f), hits(t, `added: unwrap, kinds: [test]`, f); source != "+1" || test != "+4" {
		t.Errorf("source %q, test %q", source, test)
	}
}

func TestWholeFile(t *testing.T) {
	f := file("pay.py", "     b()\n+    charge()\n     c()")
	f.Hunks[0].OldStart, f.Hunks[0].NewStart = 3, 3
	whole := func(first string) repo.Map {
		return repo.Map{"pay.py": "def pay():\r\n    " + first + "()\r\n    b()\r\n    charge()\r\n    c()\r\n"}
	}
	unless := query(t, `added: charge, unless: [lock]`)
	if got := search(t, unless, nil, f).Hits; len(got) != 1 || got[0].Weight != 40 {
		t.Errorf("on the hunk, want a hit with doubt: %+v", got)
	}
	if got := search(t, unless, whole("a"), f).Hits; len(got) != 1 || got[0].Weight != 50 || got[0].Values["function"] != "pay" || got[0].Line != 4 {
		t.Errorf("on the file, want a sure hit in pay: %+v", got)
	}
	if got := search(t, unless, whole("lock"), f).Hits; len(got) != 0 {
		t.Errorf("the control stands outside the hunk: %+v", got)
	}
	if got := search(t, unless, repo.Map{"pay.py": "lock()\n"}, f).Hits; len(got) != 1 {
		t.Errorf("content of another commit should be passed over: %+v", got)
	}
	with := query(t, `added: charge, with: [lock]`)
	if len(search(t, with, nil, f).Hits) != 0 || len(search(t, with, whole("lock"), f).Hits) != 1 {
		t.Error("a condition that holds only outside the hunk should be found in the file")
	}
	if got := search(t, query(t, `added: charge`), unreadable{}, f).Hits; len(got) != 1 {
		t.Errorf("a plain pattern needs no file: %+v", got)
	}
}

func TestEveryFileIsCounted(t *testing.T) {
	var files []change.File
	for i := range 300 {
		files = append(files, file(fmt.Sprintf("f%d.go", i), fmt.Sprintf("+Debit(%d)", i)))
	}
	if got := search(t, query(t, `added: Debit`), nil, files...); len(got.Files) != 300 || len(got.Hits) != 300 {
		t.Errorf("%d files, %d hits", len(got.Files), len(got.Hits))
	}
}
