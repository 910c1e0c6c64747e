package comment

import (
	"crypto/sha256"
	"encoding/hex"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
)

// Statement is a line that has the form of an answer: "2: because…", "rule-id: because…" or "2. because…".
// Whether it is one depends on the questions.
type Statement struct {
	// Name is a number or a word, in lower case.
	Name string
	// Text is the rest of the line, and of its paragraph.
	Text string
	// Listed is set for "2." and "2)", which is also how any numbered list goes.
	Listed bool
}

// maxStatements is the most that are taken from one text.
const maxStatements = 200

// The name may stand in a bullet, in bold or as code. Nothing in "10:30" or "https://" is a name.
var (
	namedLine = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile("^(?:[-*+] +)?[*_`]*(?:[#Qq]?(\\d{1,9})[*_`]*:[*_]*($|\\D.*)|(\\w[\\w./-]{0,199}?)[*_`]*:[*_]*($|\\s.*))")
	})
	listedLine = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[*_]*(\d{1,9})\\?[.)][*_]*($|\s.*)`) })
	hiddenHTML = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`<!--.*?(?:-->|$)`) })
)

// Statements returns those of a reply or a description. One that is quoted, in code or hidden is none, and so is one
// that says nothing, as in a template that was not filled in.
func Statements(body string) []Statement {
	if strings.HasPrefix(body, Marker) {
		return nil
	}
	var found []Statement
	var blocks blockReader
	goesOn := false
	for line := range strings.Lines(strings.TrimPrefix(body, "\ufeff")) {
		voice := blocks.read(line)
		line = strings.TrimSpace(hiddenHTML().ReplaceAllString(line, ""))
		if voice != own && voice != underQuote || line == "" {
			goesOn = goesOn && line == "" && found[len(found)-1].Text == ""
			continue
		}
		switch statement, starts := parseStatement(line); {
		case starts && len(found) == maxStatements:
			goesOn = false
		case starts:
			found, goesOn = append(found, statement), true
		case goesOn && !strings.ContainsAny(line[:1], "#/<|") && len(found[len(found)-1].Text) < maxSentence:
			last := &found[len(found)-1]
			last.Text = strings.TrimSpace(last.Text + " " + line)
		default:
			goesOn = false
		}
	}
	return slices.DeleteFunc(found, func(s Statement) bool { return s.Text == "" })
}

func parseStatement(line string) (Statement, bool) {
	if m := namedLine().FindStringSubmatch(line); m != nil {
		return Statement{Name: strings.ToLower(m[1] + m[3]), Text: strings.TrimSpace(m[2] + m[4])}, true
	}
	if m := listedLine().FindStringSubmatch(line); m != nil {
		return Statement{Name: m[1], Text: strings.TrimSpace(m[2]), Listed: true}, true
	}
	return Statement{}, false
}

// AnswerTo returns what a description says to a rule's question by the rule's id, or "" if it says nothing.
// That is how to answer before there is a pull request, and so before there are numbers.
func AnswerTo(description, rule string) string {
	for _, s := range Statements(description) {
		if !isNumber(s.Name) && strings.EqualFold(s.Name, rule) {
			return s.Text
		}
	}
	return ""
}

// ByNumber reports whether the statement is an answer if there is a question of its number.
func (s Statement) ByNumber() bool { return !s.Listed && isNumber(s.Name) }

// digest tells a statement that was read before from a new or edited one.
func (s Statement) digest() string {
	sum := sha256.Sum256([]byte(s.Name + ":" + letters(s.Text)))
	return hex.EncodeToString(sum[:3])
}

// letters keeps what survives of a text when it is rendered, copied and quoted.
func letters(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, text)
}

// citations are what a reply quotes and which rules it may name.
type citations struct {
	quotes []string
	names  map[string]bool
}

// A plain word counts as a rule's id only as code: a rule may well be called "ledger".
var ruleName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("`([\\w./-]+)`|(\\w+(?:[_./-]\\w+)+)") })

func citationsOf(body string) citations {
	c := citations{names: map[string]bool{}}
	for _, m := range ruleName().FindAllStringSubmatch(strings.ToLower(body), -1) {
		c.names[m[1]+m[2]] = true
	}
	var blocks blockReader
	for line := range strings.Lines(body) {
		if blocks.read(line) == quoted {
			c.quotes = append(c.quotes, strings.TrimLeft(letters(line), "0123456789"))
		}
	}
	return c
}

// refersTo reports whether a listed statement's reply names a rule, or quotes all or a good part of its question.
func (c citations) refersTo(s Statement, rule, question string) bool {
	const goodPart = 15
	rule, question = strings.ToLower(rule), letters(question)
	firstWord, _ := cutName(strings.ToLower(s.Text))
	if c.names[rule] || firstWord == rule {
		return true
	}
	return question != "" && (strings.Contains(strings.Join(c.quotes, ""), question) ||
		slices.ContainsFunc(c.quotes, func(quote string) bool { return len(quote) >= goodPart && strings.Contains(question, quote) }))
}
