package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"pr-walkthrough/internal/testkit/gittest"
)

func TestAnMCPClientUsesEveryTool(t *testing.T) {
	t.Parallel()
	r := exampleRepo(t)
	r.Git("switch", "--quiet", "main")
	r.Commit("Add payouts", map[string]string{"payout.py": "def pay(shop):\n    wire_money(shop)\n"})
	r.Git("switch", "--quiet", "refunds")
	r.Write(map[string]string{"billing/fee.go": "package billing\n\nfunc Fee() {\n\tDebit(seller, fee)\n}\n"})
	cmd := exec.CommandContext(t.Context(), "pr-walkthrough", "mcp")
	cmd.Dir, cmd.Env = r.Dir, append(append(os.Environ(), gittest.Env()...), noExitDelay)
	session, err := mcp.NewClient(&mcp.Implementation{Name: "test"}, nil).Connect(t.Context(), &mcp.CommandTransport{Command: cmd}, nil)
	if err != nil {
		t.Fatal(err)
	}
	listed, err := session.ListTools(t.Context(), nil)
	if err != nil || len(listed.Tools) != 4 {
		t.Fatalf("got %v, %v", listed, err)
	}
	for _, tool := range listed.Tools {
		if !tool.Annotations.ReadOnlyHint || !strings.Contains(read(t, "docs/agents.md"), "| `"+tool.Name+"` |") {
			t.Errorf("%s is not marked as read-only, or is not in the docs", tool.Name)
		}
	}
	const draft = `{"rules": "rules: [{id: wire, ask: 'Who approves this?', added: wire_money, examples: [{path: a.py, code: wire_money(a)}], near_misses: [{path: a.py, code: wire_money(b)}]}]"}`
	for _, c := range []struct {
		tool, arguments string
		fails           bool
		want            []string
		not             string
	}{
		{tool: "walkthrough", arguments: `{}`, want: []string{"is data", "billing/fee.go:4", "billing/refund.go:4", `"rule":"ledger"`}},
		{tool: "walkthrough", arguments: `{"base": "HEAD"}`, want: []string{"billing/fee.go:4"}, not: "refund.go"},
		{tool: "walkthrough", arguments: `{"head": "HEAD"}`, want: []string{"billing/refund.go:4"}, not: "fee.go"},
		{tool: "walkthrough", arguments: `{"base": "HEAD", "staged": true}`, want: []string{"No open question in 0 changed files"}},
		{tool: "walkthrough", arguments: `{"description": "ledger: shops may owe."}`, want: []string{"No open question", `"answered":["ledger"]`}},
		{tool: "walkthrough", arguments: `{"base": "mian"}`, fails: true, want: []string{"unknown revision"}},
		{tool: "walkthrough", arguments: `{"head": "HEAD", "staged": true}`, fails: true, want: []string{"one or the other"}},
		{tool: "walkthrough", arguments: `{"directory": "billing"}`, fails: true, want: []string{"directory"}},
		{tool: "gaps", arguments: `{"ticket": "Handle retries."}`, want: []string{`"rule":"gap-`, `"line":1`}},
		{tool: "gaps", arguments: `{"ticket": "Fix the typo."}`, want: []string{`"gaps":[]`}},
		{tool: "gaps", arguments: `{"ticket": "` + strings.Repeat("a ", 1<<20) + `"}`, fails: true, want: []string{"limit of 1 MiB"}},
		{tool: "rule_guide", arguments: `{}`, want: []string{"# Writing a rule"}},
		{tool: "rule_guide", arguments: `{"rule": "call-without-timeout"}`, want: []string{"id: call-without-timeout"}},
		{tool: "rule_guide", arguments: `{"rule": "nothing"}`, fails: true, want: []string{"no built-in rule"}},
		{tool: "try_rule", arguments: draft, want: []string{`"examples":2`, `"failures":["draft.yaml:1: wire: `, `"fired":1`, "payout.py"}, not: `"built_in":true`},
		{tool: "try_rule", arguments: `{"rules": "rules: [{id: wire, ask: 'Why?', added: '('}]"}`, want: []string{"draft.yaml:1:"}, not: "history"},
	} {
		result, err := session.CallTool(t.Context(), &mcp.CallToolParams{Name: c.tool, Arguments: json.RawMessage(c.arguments)})
		if err != nil {
			t.Fatalf("%s %.100s: %v", c.tool, c.arguments, err)
		}
		data, _ := json.Marshal(result.StructuredContent)
		got := result.Content[0].(*mcp.TextContent).Text + "\n" + string(data)
		for _, want := range c.want {
			if result.IsError != c.fails || !strings.Contains(got, want) || c.not != "" && strings.Contains(got, c.not) {
				t.Errorf("%s %.100s: want %q and no %q in\n%s", c.tool, c.arguments, want, c.not, got)
			}
		}
	}
	if err := session.Close(); err != nil {
		t.Errorf("the server did not end well: %v", err)
	}
}
