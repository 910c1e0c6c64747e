package comment

import (
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"
)

// version is that of the state's format:
//
//	v1 head=COMMIT q=NUMBER:RULE:FINGERPRINT:FLAGS … dismissed=RULE …
//
// The flags are x for ticked, n for new and g for gone. Unknown fields and flags are passed over, so adding one needs no new version.
const version = 1

// ErrNewerVersion is wrapped by Read for a comment that a later release wrote. It must not be rewritten.
var ErrNewerVersion = errors.New("the comment was written by a newer release of pr-walkthrough: upgrade this one")

// Read returns the state in a comment's body, with the boxes as people left them.
// It keeps whatever an edit spared, and fails only with ErrNewerVersion.
func Read(body string) (State, error) {
	var s State
	for line := range strings.Lines(body) {
		if rest, ok := strings.CutPrefix(line, Marker+" "); ok {
			fields, _, _ := strings.Cut(rest, "-->")
			if err := s.UnmarshalText([]byte(fields)); err != nil {
				return State{}, err
			}
			break
		}
	}
	for _, box := range boxes(body) {
		s.add(box)
		s.Apply(box.tick())
	}
	return s, nil
}

// MarshalText writes the state as one line that holds no code.
func (s State) MarshalText() ([]byte, error) { return []byte(s.encode()), nil }

// UnmarshalText reads what MarshalText wrote, and passes over what it can't read. It fails only with ErrNewerVersion.
func (s *State) UnmarshalText(text []byte) error {
	*s = State{}
	for field := range strings.FieldsSeq(string(text)) {
		switch key, value, _ := strings.Cut(field, "="); key {
		case "head":
			if isHex(value) {
				s.Head = value
			}
		case "q":
			s.add(decodeEntry(value))
		case "dismissed":
			s.Dismiss(unescape(value))
		default:
			if n, err := strconv.Atoi(strings.TrimPrefix(key, "v")); err == nil && key[0] == 'v' && n > version {
				return fmt.Errorf("%w (its state has version %d, and this one reads %d)", ErrNewerVersion, n, version)
			}
		}
	}
	return nil
}

// maxEntries is more than fit in a state that we wrote.
const maxEntries = 2000

// add keeps an entry that was read, unless it is damaged or its rule or number is taken.
func (s *State) add(e Entry) {
	const maxNumber = 1 << 30
	at, taken := slices.BinarySearchFunc(s.Entries, e.Number, func(e Entry, n int) int { return e.Number - n })
	if !taken && e.Number > 0 && e.Number < maxNumber && e.Rule != "" && len(e.Rule)+len(e.Fingerprint) <= 2*maxName &&
		len(s.Entries) < maxEntries && s.entry(e.Rule) == nil {
		s.Entries = slices.Insert(s.Entries, at, e)
	}
}

func (s *State) encode() string {
	var out strings.Builder
	fmt.Fprintf(&out, "v%d", version)
	if s.Head != "" {
		out.WriteString(" head=" + s.Head)
	}
	for _, e := range s.Entries {
		out.WriteString(e.encode())
	}
	return out.String() + encodeDismissed(s.Dismissed)
}

func encodeDismissed(ids []string) string {
	var out strings.Builder
	for _, id := range ids {
		out.WriteString(" dismissed=" + escape(id))
	}
	return out.String()
}

func (e Entry) encode() string {
	flag := func(set bool, letter string) string {
		if set {
			return letter
		}
		return ""
	}
	return fmt.Sprintf(" q=%d:%s:%s:%s", e.Number, escape(e.Rule), escape(e.Fingerprint), flag(e.Ticked, "x")+flag(e.New, "n")+flag(e.Gone, "g"))
}

func decodeEntry(text string) Entry {
	parts := strings.Split(text, ":")
	if len(parts) < 4 {
		return Entry{}
	}
	number, _ := strconv.Atoi(parts[0]) // 0, which add refuses
	has := func(flag string) bool { return strings.Contains(parts[3], flag) }
	return Entry{Number: number, Rule: unescape(parts[1]), Fingerprint: unescape(parts[2]), Ticked: has("x"), New: has("n"), Gone: has("g")}
}

// escape makes a name fit for an HTML comment, which may not hold two hyphens in a row.
func escape(name string) string { return strings.ReplaceAll(url.QueryEscape(name), "--", "%2D%2D") }

func unescape(text string) string {
	name, _ := url.QueryUnescape(text) // empty if damaged
	return name
}
