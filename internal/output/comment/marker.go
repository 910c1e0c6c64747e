package comment

import (
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"pr-walkthrough/internal/engine/plaintext"
)

// version is that of the state's format:
//
//	v1 head=COMMIT rules=DIGEST
//	   q=NUMBER:RULE:FINGERPRINT:FLAGS:TICKED_BY:OBJECTED_BY:REASON …
//	   dismissed=RULE covers=RULE:FLAGS:COMMENT:BY:REASON:PLACE.PLACE …
//	   a=COMMENT:BY:DIGEST:RULE:FINGERPRINT …
//
// A question's flags are x for ticked, n for new, g for gone and r for retired. A dismissal's are w for wrong and p for
// pending, which one without covers= is too. Unknown fields, parts and flags are passed over, so adding one needs no new version.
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
		// An answer fills the box too, and that is no tick.
		if _, answered := s.AnswerOf(box); !answered || !box.Ticked {
			s.Apply(box.tick())
		}
	}
	return s, nil
}

// MarshalText writes the state as one line that holds no code.
func (s State) MarshalText() ([]byte, error) { return []byte(s.encode()), nil }

// maxEntries is more than fit in a state that we wrote.
const maxEntries = 2000

// UnmarshalText reads what MarshalText wrote, and passes over what it can't read. It fails only with ErrNewerVersion.
func (s *State) UnmarshalText(text []byte) error {
	*s = State{}
	for field := range strings.FieldsSeq(string(text)) {
		key, value, _ := strings.Cut(field, "=")
		if n, err := strconv.Atoi(strings.TrimPrefix(key, "v")); err == nil && key[0] == 'v' && n > version {
			return fmt.Errorf("%w (its state has version %d, and this one reads %d)", ErrNewerVersion, n, version)
		}
		s.decode(key, strings.Split(value, ":"))
	}
	return nil
}

// parts are those of one field's value.
type parts []string

// text is empty for a part that is missing or damaged.
func (p parts) text(i int) string {
	if i >= len(p) {
		return ""
	}
	return unescape(p[i])
}

func (p parts) number(i int) int64 {
	n, _ := strconv.ParseInt(p.text(i), 10, 64)
	return max(n, 0)
}

func (p parts) flag(i int, letter string) bool { return strings.Contains(p.text(i), letter) }

func (p parts) name(i int) string { return plaintext.Clip(p.text(i), maxName) }

func (p parts) remark(i int) Remark { return Remark{p.text(i), p.text(i + 1)}.brief() }

func (s *State) decode(key string, p parts) {
	switch first := p.text(0); {
	case key == "head" && isHex(first):
		s.Head = first
	case key == "rules" && isHex(first):
		s.RulesDigest = first
	case key == "q" && len(p) >= 4:
		s.add(Entry{
			Number: int(p.number(0)), Rule: p.text(1), Fingerprint: p.text(2), Ticked: p.flag(3, "x"), New: p.flag(3, "n"), Gone: p.flag(3, "g"),
			Retired: p.flag(3, "r"), TickedBy: p.name(4), Objection: p.remark(5),
		})
	case key == "dismissed" && first != "" && len(first) <= maxName && len(s.Dismissed) < MaxDismissed && !s.isDismissed(first):
		s.Dismissed = append(s.Dismissed, Dismissal{Rule: first, Pending: true})
	case key == "covers" && len(s.Dismissed) > 0 && s.Dismissed[len(s.Dismissed)-1].Rule == first:
		d := Dismissal{Rule: first, Wrong: p.flag(1, "w"), Pending: p.flag(1, "p"), Comment: p.number(2), Remark: p.remark(3)}
		if places := p.text(5); places != "" {
			d.Places = strings.Split(places, ".")
		}
		s.Dismissed[len(s.Dismissed)-1] = d
	case key == "a" && len(s.Answers) < maxEntries:
		s.Answers = append(s.Answers, Answer{p.number(0), p.name(1), p.name(2), p.name(3), p.name(4)})
	}
}

// add keeps an entry that was read, unless it is damaged or its rule or number is taken.
func (s *State) add(e Entry) {
	const maxNumber = 1 << 30
	at, taken := slices.BinarySearchFunc(s.Entries, e.Number, func(e Entry, n int) int { return e.Number - n })
	if !taken && e.Number > 0 && e.Number < maxNumber && e.Rule != "" && len(e.Rule)+len(e.Fingerprint) <= 2*maxName &&
		len(s.Entries) < maxEntries && s.entry(e.Rule) == nil {
		s.Entries = slices.Insert(s.Entries, at, e)
	}
}

// brief returns as much of a remark as the comment shows.
func (r Remark) brief() Remark {
	const longest = 160
	return Remark{plaintext.Clip(r.By, maxName), plaintext.Clip(r.Reason, longest)}
}

func (s *State) encode() string {
	var out strings.Builder
	fmt.Fprintf(&out, "v%d%s%s", version, prefixed(" head=", s.Head), prefixed(" rules=", s.RulesDigest))
	for _, e := range s.Entries {
		out.WriteString(e.encode())
	}
	for _, d := range s.Dismissed {
		out.WriteString(d.encode())
	}
	for _, a := range s.Answers {
		out.WriteString(a.encode())
	}
	return out.String()
}

func (e Entry) encode() string {
	head := field("q", strconv.Itoa(e.Number), e.Rule, e.Fingerprint, flag(e.Ticked, "x")+flag(e.New, "n")+flag(e.Gone, "g")+flag(e.Retired, "r"))
	return head + strings.TrimRight(":"+escape(e.TickedBy)+":"+escape(e.Objection.By)+":"+escape(e.Objection.Reason), ":")
}

func (d Dismissal) encode() string {
	if d.Pending && !d.Wrong && d.Comment == 0 && d.Remark == (Remark{}) && len(d.Places) == 0 {
		return field("dismissed", d.Rule)
	}
	return field("dismissed", d.Rule) +
		field("covers", d.Rule, flag(d.Wrong, "w")+flag(d.Pending, "p"), fmt.Sprint(d.Comment), d.By, d.Reason, strings.Join(d.Places, "."))
}

func (a Answer) encode() string {
	return field("a", fmt.Sprint(a.Comment), a.By, a.Digest, a.Rule, a.Fingerprint)
}

func field(key string, values ...string) string {
	escaped := make([]string, len(values))
	for i, value := range values {
		escaped[i] = escape(value)
	}
	return " " + key + "=" + strings.Join(escaped, ":")
}

func flag(set bool, letter string) string {
	if set {
		return letter
	}
	return ""
}

// escape makes a name fit for an HTML comment, which may not hold two hyphens in a row.
func escape(name string) string { return strings.ReplaceAll(url.QueryEscape(name), "--", "%2D%2D") }

func unescape(text string) string {
	name, _ := url.QueryUnescape(text) // empty if damaged
	return name
}
