package gaplog

import (
	"fmt"
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/tools/words"
)

// Report is a log's entries by missing decision, the most frequent first.
type Report struct {
	Entries int     `json:"entries"`
	Groups  []Group `json:"groups"`
}

// Remedy is a draft of what would stop a decision from being missed again.
type Remedy struct {
	TemplateLine string `json:"template_line"`
	// AskedBy is the id of the gap rule that asks for the decision already. Without one, Rule is YAML for a new one.
	AskedBy string `json:"asked_by,omitempty"`
	Rule    string `json:"rule,omitempty"`
}

// NewReport groups the entries, and drafts a remedy for each decision that recurs.
func NewReport(entries []Entry, known []*rules.Gap) Report {
	groups := groupEntries(entries)
	for i := range groups {
		if groups[i].Count > 1 {
			groups[i].Remedy = draftRemedy(&groups[i], known)
		}
	}
	return Report{len(entries), groups}
}

func draftRemedy(g *Group, known []*rules.Gap) *Remedy {
	decision := strings.TrimRight(oneLine(g.Decision), "?.: ")
	remedy := &Remedy{TemplateLine: "- " + decision + ": "}
	for _, gap := range known {
		if gap.ID == decision || slices.Equal(words.Stems(gap.Decision), g.stems) {
			remedy.AskedBy = gap.ID
			return remedy
		}
	}
	common := commonKeywords(g)
	if len(common) == 0 {
		return remedy
	}
	phrases := make([]string, len(common))
	for i, w := range common {
		phrases[i] = words.Stem(w)
	}
	plain := strings.ReplaceAll(decision, "${", "$ {") // else it would name a capture
	// The rule falls silent once the template's line is filled in.
	remedy.Rule = fmt.Sprintf("gaps:\n  - id: %s\n    phrase: %s\n    settled: %s\n    decision: %s\n    ask: %s\n",
		ruleID(common),
		quote(`(?i)(?:^|\PL)(?:`+strings.Join(phrases, "|")+`)\pL*`),
		quote(`(?i)`+strings.Join(words.Of(decision), `[^\pL\pN]+`)+`\W*:\W*[\pL\pN]`),
		quote(plain), quote("This was guessed before, so what is the decision here: "+plain+"?"))
	return remedy
}

// commonKeywords returns up to four words of the group's decision that most of its entries use.
func commonKeywords(g *Group) []string {
	uses := map[string]int{}
	for _, e := range g.Entries {
		for _, s := range words.Stems(e.Decision) {
			uses[s]++
		}
	}
	var common []string
	for _, w := range words.Keywords(g.Decision) {
		if uses[words.Stem(w)]*2 > g.Count && len(common) < 4 && !slices.Contains(common, w) {
			common = append(common, w)
		}
	}
	return common
}

// ruleID keeps to ASCII, which any word can be spelled in as hex.
func ruleID(words []string) string {
	id := "logged"
	for _, w := range words {
		if strings.Trim(w, "abcdefghijklmnopqrstuvwxyz0123456789") != "" {
			w = fmt.Sprintf("%.4x", w)
		}
		id += "-" + w[:min(len(w), 12)]
	}
	return id
}

func quote(text string) string { return "'" + strings.ReplaceAll(text, "'", "''") + "'" }
