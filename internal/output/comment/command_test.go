package comment_test

import (
	"slices"
	"strings"
	"testing"

	"pr-walkthrough/internal/output/comment"
)

func TestCommands(t *testing.T) {
	refresh := []comment.Command{{Verb: comment.Refresh}}
	for body, want := range map[string][]comment.Command{
		"/walkthrough":                          refresh,
		"Fixed.\r\n\r\n /Walkthrough \r\n":      refresh,
		"> /walkthrough off\n\n/walkthrough":    refresh,
		"```\n> x\n```\n/walkthrough":           refresh,
		"<!-- note -->\n/walkthrough":           refresh,
		"/walkthrough OFF.\n/walkthrough on":    {{Verb: comment.Off}, {Verb: comment.On}},
		"/walkthrough dismiss `a-b`: it's fine": {{Verb: comment.Dismiss, Name: "a-b", Rest: "it's fine"}},
		"/walkthrough dismiss #2 - \x1b[0m":     {{Verb: comment.Dismiss, Name: "2", Rest: `- \x1b[0m`}},
		"/walkthrough dismiss":                  {{Verb: comment.Unknown}},
		"/walkthrough of":                       {{Verb: comment.Unknown}},
		"/walkthroughs":                         nil,
		"try /walkthrough off":                  nil,
		"`/walkthrough off`":                    nil,
		"`see\n/walkthrough off\n`":             nil,
		"> quoted\n/walkthrough off":            nil,
		"    /walkthrough off":                  nil,
		"\t/walkthrough off":                    nil,
		"````md\n```\n/walkthrough off\n````":   nil,
		"- ~~~\n  /walkthrough off":             nil,
		"<!--\n/walkthrough off\n-->":           nil,
		"So: <PRE>\n\n/walkthrough off\n</pre>": nil,
		comment.Marker + " -->\n/walkthrough":   nil,
	} {
		if got := comment.Commands(body); !slices.Equal(got, want) {
			t.Errorf("%q gives %+v, want %+v", body, got, want)
		}
	}
}

func TestTargetsOfACommand(t *testing.T) {
	for line, want := range map[string]string{
		"dismiss 3, 4 both are fine":     "3 4|both are fine",
		"dismiss 3 and a-b: known":       "3 a-b|known",
		"dismiss 3 4":                    "3 4|",
		"dismiss 3 4 retries are enough": "3|4 retries are enough",
		"wrong 3, since it is a fixture": "3|since it is a fixture",
	} {
		names, reason := comment.Commands("/walkthrough " + line)[0].Targets(func(id string) bool { return id == "a-b" })
		if got := strings.Join(names, " ") + "|" + reason; got != want {
			t.Errorf("%s gives %q, want %q", line, got, want)
		}
	}
}

func FuzzCommands(f *testing.F) {
	f.Add("/walkthrough dismiss a b\n```\n/walkthrough\n```\n<pre>\n")
	f.Fuzz(func(t *testing.T, body string) {
		for _, c := range comment.Commands(body) {
			if slices.Contains([]comment.Verb{comment.Dismiss, comment.Wrong, comment.Undo}, c.Verb) != (c.Name != "") || strings.ContainsAny(c.Name+c.Rest, "\n\r\x1b") {
				t.Errorf("a malformed command: %+v", c)
			}
		}
		if quoted := comment.Commands("> " + strings.ReplaceAll(body, "\n", "\n> ")); len(quoted) > 0 {
			t.Errorf("a quote gives %+v", quoted)
		}
	})
}
