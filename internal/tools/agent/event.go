package agent

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/plaintext"
)

// maxEventBytes leaves room for the agent's last message, which some send along.
const maxEventBytes = 16 << 20

// Event is what an agent tells its stop hook. Each agent fills some of the fields.
type Event struct {
	Name string `json:"hook_event_name"`
	Cwd  string `json:"cwd"`

	// Claude Code and Codex.
	Session        string `json:"session_id"`
	StopHookActive *bool  `json:"stop_hook_active"`
	PermissionMode string `json:"permission_mode"`

	// Copilot.
	CopilotSession string `json:"sessionId"`

	// Cursor.
	Conversation   string   `json:"conversation_id"`
	WorkspaceRoots []string `json:"workspace_roots"`
	LoopCount      *int     `json:"loop_count"`
	Status         string   `json:"status"`
}

// ReadEvent reads one JSON object, and does not wait for the input to end.
func ReadEvent(in io.Reader) (Event, error) {
	var e Event
	if err := json.NewDecoder(io.LimitReader(plaintext.Decoder(in), maxEventBytes)).Decode(&e); err != nil {
		return e, fmt.Errorf("standard input must hold the agent's JSON object, of at most %d MiB: %w", maxEventBytes>>20, err)
	}
	return e, nil
}

// Dir is where the agent works. It is empty if the agent does not say.
func (e Event) Dir() string {
	if e.Cwd == "" && len(e.WorkspaceRoots) > 0 {
		return e.WorkspaceRoots[0]
	}
	return e.Cwd
}

// EndsWork reports whether the agent has finished a turn of its own. One that a hook has sent back already, that was
// interrupted or that may only plan is left alone, and so is any other event, where our answer would refuse a tool or a prompt.
func (e Event) EndsWork() bool {
	isStop := slices.Contains([]string{"", "stop", "agentstop", "subagentstop"}, strings.ToLower(e.Name))
	sentBack := e.StopHookActive != nil && *e.StopHookActive || e.LoopCount != nil && *e.LoopCount > 0
	return isStop && !sentBack && e.PermissionMode != "plan" && (e.Status == "" || e.Status == "completed")
}

// tellsOfLoops reports whether the agent will say so when it stops after a hook has sent it back.
func (e Event) tellsOfLoops() bool { return e.StopHookActive != nil || e.LoopCount != nil }

func (e Event) session() string { return cmp.Or(e.Conversation, e.Session, e.CopilotSession) }

// Reply sends an agent back to work. It holds only the keys that this agent knows, since Codex refuses others.
type Reply struct {
	Decision string `json:"decision,omitempty"`
	Reason   string `json:"reason,omitempty"`
	FollowUp string `json:"followup_message,omitempty"`
}

func (e Event) reply(text string) *Reply {
	if e.Conversation != "" || e.LoopCount != nil {
		return &Reply{FollowUp: text}
	}
	return &Reply{Decision: "block", Reason: text}
}
