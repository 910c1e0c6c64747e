package find_test

import (
	"strings"
	"testing"

	"pr-walkthrough/internal/engine/repo"
)

const (
	charges      = `find: {python: {pattern: 'gateway.charge($$$)'}}`
	guardRemoved = `when: removed, find: {python: {pattern: 'require_owner($$$)'}}`
	pay          = "def pay(order):\n    total = order.total()\n    gateway.charge(order.card, total)\n    order.mark_paid()\n"
	other        = "def other():\n    return 1\n"
)

func TestOnlyWhatIsNewCounts(t *testing.T) {
	play(t, []scene{
		{"a new call", charges, repo.Map{"a.py": other}, repo.Map{"a.py": other + pay}, "a.py+5"},
		{"a second call beside an old one", charges, repo.Map{"a.py": pay}, repo.Map{"a.py": pay + "    gateway.charge(order.card, fee)\n"}, "a.py+5"},
		{"in a comment or a string", charges, nil, repo.Map{"a.py": "# gateway.charge(x)\ny = 'gateway.charge(x)'\n"}, ""},
		{"reformatted", charges, repo.Map{"a.py": pay}, repo.Map{"a.py": strings.Replace(pay, "(order.card, total)", "(\n        order.card,\n        total,\n    )", 1)}, ""},
		{"a variable renamed", charges, repo.Map{"a.py": pay}, repo.Map{"a.py": strings.ReplaceAll(pay, "order", "basket")}, ""},
		{"its function renamed", charges, repo.Map{"a.py": pay}, repo.Map{"a.py": strings.Replace(pay, "pay", "settle", 1)}, ""},
		{"wrapped", charges, repo.Map{"a.py": pay}, repo.Map{"a.py": strings.Replace(pay, "    gateway", "    with span():\n        gateway", 1)}, ""},
		{"moved to another file", charges, repo.Map{"a.py": other + pay}, repo.Map{"a.py": other, "b.py": pay}, ""},
		{"split into a helper", charges, repo.Map{"a.py": pay}, repo.Map{
			"a.py": strings.Replace(pay, "gateway.charge(order.card, total)", "take(order, total)", 1) + "def take(order, total):\n    gateway.charge(order.card, total)\n",
		}, ""},
		{"from a test into production", charges + ", kinds: [source]", repo.Map{"tests/test_a.py": other + pay}, repo.Map{"tests/test_a.py": other, "b.py": pay}, "b.py+3"},
		{
			"the same text in an unrelated file", charges,
			repo.Map{"a.py": "def renew(x):\n    log(x)\n    gateway.charge(x)\n", "b.py": "def refund(x):\n    audit.note(x, 1)\n"},
			repo.Map{"a.py": "def renew(x):\n    log(x)\n", "b.py": "def refund(x):\n    audit.note(x, 1)\n    gateway.charge(x)\n"}, "b.py+3",
		},
	})
}

func TestRemovedMatches(t *testing.T) {
	guarded := "def show(order):\n    require_owner(order)\n    return render(order)\n"
	open := "def show(order):\n    return render(order)\n"
	play(t, []scene{
		{"a guard goes", guardRemoved, repo.Map{"a.py": guarded}, repo.Map{"a.py": open}, "a.py-2"},
		{"it moves with its function", guardRemoved, repo.Map{"a.py": other + guarded}, repo.Map{"a.py": other, "b.py": guarded}, ""},
		{
			"its function goes too", `when: removed, find: {python: {pattern: 'require_owner($$$)', counterpart: {kind: function_definition}}}`,
			repo.Map{"a.py": other + guarded}, repo.Map{"a.py": other}, "",
		},
		{
			"a match comes about by a removal", `find: {python: {pattern: 'render($$$)', not: {inside: {kind: function_definition, stopBy: end, regex: require_owner}}}}`,
			repo.Map{"a.py": guarded}, repo.Map{"a.py": open}, "a.py-2",
		},
	})
}

func TestChangedMatches(t *testing.T) {
	lowered := `when: changed, differs: [N], direction: down, find: {python: {pattern: '$NAME = $N', constraints: {N: {kind: integer}}}}`
	play(t, []scene{
		{"down", lowered, repo.Map{"a.py": "A = 1\nLIMIT = 90\n"}, repo.Map{"a.py": "A = 1\nLIMIT = 80\n"}, "a.py+2"},
		{"up", lowered, repo.Map{"a.py": "LIMIT = 90\n"}, repo.Map{"a.py": "LIMIT = 100\n"}, ""},
		{"another name", lowered, repo.Map{"a.py": "LIMIT = 90\n"}, repo.Map{"a.py": "LIMIT = 90\nFLOOR = 3\n"}, ""},
	})
}

func TestABareDiffIsParsedAsFarAsItGoes(t *testing.T) {
	filler := strings.Repeat("    step()\n", 20)
	s := scene{
		rule:   guardRemoved,
		before: repo.Map{"a.py": "def show(order):\n" + filler + "    require_owner(order)\n" + filler},
		after:  repo.Map{"a.py": "def show(order):\n" + filler + filler},
	}
	if got := s.outcome(t, nil); got != "a.py-22" {
		t.Errorf("got %q", got)
	}
}

func TestAHunkThatCutsABlockOffStillHasItsTree(t *testing.T) {
	steps := strings.Repeat("      step();\n", 10)
	java := func(handler string) repo.Map {
		return repo.Map{"A.java": "class A {\n  void pay() {\n    try {\n" + steps + "    } catch (IOException e) {\n" + handler + steps + "    }\n  }\n}\n"}
	}
	s := scene{
		rule:   `when: removed, find: {java: {kind: throw_statement, inside: {kind: catch_clause, stopBy: end}}}`,
		before: java("      throw e;\n"), after: java(""),
	}
	if got := s.outcome(t, nil); got != "A.java-15" {
		t.Errorf("got %q", got)
	}
}
