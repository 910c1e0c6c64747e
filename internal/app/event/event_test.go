package event_test

import (
	"reflect"
	"strings"
	"testing"

	"pr-walkthrough/internal/app/event"
	"pr-walkthrough/internal/output/comment"
)

const (
	where   = `"installation":{"id":7},"repository":{"id":8,"full_name":"acme/shop"},"sender":{"login":"ann"},`
	pushed  = `{"action":"synchronize",` + where + `"pull_request":{"number":9,"user":null,"body":null,"state":"open","head":{"sha":"abc","repo":null},"base":{"ref":"main"},"labels":[{"name":"b"},{"name":"a"}]}}`
	command = `{"action":"created",` + where + `"issue":{"number":9,"pull_request":{}},"comment":{"id":5,"body":"Hm.\r\n/walkthrough dismiss x not ours"}}`
	ticked  = `{"action":"edited",` + where + `"issue":{"number":9,"pull_request":{}},"comment":{"id":5,"user":{"login":"app[bot]","type":"Bot"},` +
		`"updated_at":"1970-01-01T00:01:00Z","body":"<!-- pr-walkthrough v1 -->\n- [x] **1. Why?** <!-- q:x:12345678 -->"}}`
)

func TestParse(t *testing.T) {
	about := func(kind event.Kind, eventHash string, actions ...event.UserAction) event.Event {
		return event.Event{Kind: kind, Installation: 7, RepositoryID: 8, Owner: "acme", Name: "shop", Number: 9, EventStateHash: eventHash, UserActions: actions}
	}
	for name, c := range map[string]struct {
		event, payload string
		want           event.Event
	}{
		"a push":    {"pull_request", pushed, about(event.Pushed, event.PullState{Head: "abc", Base: "main", Open: true, Labels: []string{"a", "b"}}.Hash())},
		"a command": {"issue_comment", command, about(event.Answered, "", event.UserAction{Version: 1, Comment: 5, Actor: "ann", Verb: comment.Dismiss, Rule: "x", Reason: "not ours"})},
		"a tick":    {"issue_comment", ticked, about(event.Answered, "", event.UserAction{Version: 1, Comment: 5, Actor: "ann", Rule: "x", Fingerprint: "12345678", Ticked: true, At: 60})},
		"an edited answer": {
			"issue_comment", strings.NewReplacer("created", "edited", "Hm.", "2: no").Replace(command),
			about(event.Answered, "", event.UserAction{Version: 1, Comment: 5, Actor: "ann", Reply: true}),
		},
		"re-run all": {
			"check_suite", `{"action":"rerequested",` + where + `"check_suite":{"pull_requests":[{"number":9}]}}`,
			about(event.Answered, "", event.UserAction{Version: 1, Actor: "ann", Rerun: true}),
		},
		"an enterprise": {
			"installation", `{"action":"unsuspend","installation":{"id":7,"account":{"slug":"acme"}}}`,
			event.Event{Kind: event.Restored, Installation: 7, Owner: "acme"},
		},
		"a bot's report": {event: "issue_comment", payload: strings.Replace(command, `"body":"Hm.\r\n/walkthrough dismiss x not ours"`, `"user":{"login":"ci[bot]","type":"Bot"},"body":"lines: 80%"`, 1)},
		"unsuspended": {
			"installation", `{"action":"unsuspend","installation":{"id":7,"account":{"login":"acme"}}}`,
			event.Event{Kind: event.Restored, Installation: 7, Owner: "acme"},
		},
		"closed":                {event: "pull_request", payload: strings.Replace(pushed, "synchronize", "closed", 1)},
		"a command on an issue": {event: "issue_comment", payload: strings.Replace(command, `,"pull_request":{}`, "", 1)},
		"an edited command":     {event: "issue_comment", payload: strings.Replace(command, "created", "edited", 1)},
		"our own edit":          {event: "issue_comment", payload: strings.Replace(ticked, `"ann"`, `"app[bot]"`, 1)},
		"a person's copy":       {event: "issue_comment", payload: strings.Replace(ticked, `"Bot"`, `"User"`, 1)},
	} {
		if got, err := event.Parse(c.event, []byte(c.payload)); err != nil || !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s: %+v, %v; want %+v", name, got, err, c.want)
		}
	}
}

func TestNamesThatWouldChangeAnAddressAreRefused(t *testing.T) {
	for _, name := range []string{"acme/..", "acme/a/b", "acme/a?b", "acme", `acme/a\u0000`} {
		if e, err := event.Parse("pull_request", []byte(strings.Replace(pushed, "acme/shop", name, 1))); err == nil {
			t.Errorf("%s: %+v", name, e)
		}
	}
}

func TestNewerNoteIsRefused(t *testing.T) {
	if _, err := event.DecodeUserAction(`{"v":2,"comment":"of another type"}`); err == nil || !strings.Contains(err.Error(), "upgrade") {
		t.Fatal(err)
	}
}

func FuzzParse(f *testing.F) {
	for _, payload := range []string{pushed, command, ticked} {
		f.Add([]byte(payload))
	}
	f.Fuzz(func(t *testing.T, payload []byte) {
		for _, name := range []string{"pull_request", "issue_comment", "installation"} {
			e, _ := event.Parse(name, payload)
			for _, action := range e.UserActions {
				line := action.Encode()
				if back, err := event.DecodeUserAction(line); err != nil || back.Comment != action.Comment || back.Verb != action.Verb || strings.ContainsAny(line, "\n\x00") {
					t.Fatalf("%+v is stored as %q: %v", action, line, err)
				}
			}
		}
	})
}
