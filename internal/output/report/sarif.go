package report

import (
	"cmp"
	"io"
	"net/url"
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/plaintext"
	"pr-walkthrough/internal/engine/walkthrough"
)

// The parts of SARIF 2.1.0 that code scanning and reviewdog read.
type (
	sarifLog struct {
		Schema  string     `json:"$schema"`
		Version string     `json:"version"`
		Runs    []sarifRun `json:"runs"`
	}
	sarifRun struct {
		Tool struct {
			Driver sarifDriver `json:"driver"`
		} `json:"tool"`
		Invocations []sarifInvocation `json:"invocations"`
		Results     []sarifResult     `json:"results"`
	}
	sarifDriver struct {
		Name    string      `json:"name"`
		Version string      `json:"version,omitempty"`
		Rules   []sarifRule `json:"rules"`
	}
	sarifRule struct {
		ID    string    `json:"id"`
		Short sarifText `json:"shortDescription"`
		Full  sarifText `json:"fullDescription"`
		Help  sarifText `json:"help"`
	}
	sarifInvocation struct {
		Successful    bool                `json:"executionSuccessful"`
		Notifications []sarifNotification `json:"toolExecutionNotifications,omitempty"`
	}
	sarifNotification struct {
		Message sarifText `json:"message"`
	}
	sarifResult struct {
		RuleID       string            `json:"ruleId"`
		Level        string            `json:"level"`
		Message      sarifText         `json:"message"`
		Locations    []sarifLocation   `json:"locations"`
		Related      []sarifLocation   `json:"relatedLocations,omitempty"`
		Fingerprints map[string]string `json:"partialFingerprints"`
	}
	sarifLocation struct {
		ID       int `json:"id,omitempty"`
		Physical struct {
			Artifact struct {
				URI string `json:"uri"`
			} `json:"artifactLocation"`
			Region struct {
				StartLine int `json:"startLine"`
				EndLine   int `json:"endLine"`
			} `json:"region"`
		} `json:"physicalLocation"`
	}
	sarifText struct {
		Text string `json:"text"`
	}
)

// Code scanning takes no longer description, and shows no more places of one result.
const (
	maxSARIFText    = 1024
	maxSARIFRelated = 100
)

// SARIF writes a result for each question that is not on request. Its other places are related locations.
func SARIF(out io.Writer, w *walkthrough.Walkthrough, version string) error {
	run := sarifRun{Results: []sarifResult{}, Invocations: []sarifInvocation{{Successful: true}}}
	run.Tool.Driver = sarifDriver{Name: "pr-walkthrough", Version: version, Rules: []sarifRule{}}
	for _, warning := range slices.Compact(slices.Sorted(slices.Values(w.Warnings))) {
		run.Invocations[0].Notifications = append(run.Invocations[0].Notifications, sarifNotification{textOf(warning)})
	}
	for _, q := range w.Asked() {
		message := textOf(q.Text + " " + q.Fact)
		run.Tool.Driver.Rules = append(run.Tool.Driver.Rules, sarifRule{q.Rule, textOf(q.Text), message, textOf(cmp.Or(q.Answer, q.Text))})
		result := sarifResult{
			RuleID: q.Rule, Level: "note", Message: message, Locations: []sarifLocation{locationOf(0, inHead(w, q.Evidence[0]))},
			Fingerprints: map[string]string{"primaryLocationLineHash": q.Fingerprint},
		}
		for _, e := range slices.Concat(q.Related, q.Evidence[1:]) {
			if e.Path != "" && len(result.Related) < maxSARIFRelated {
				result.Related = append(result.Related, locationOf(len(result.Related)+1, inHead(w, e)))
			}
		}
		run.Results = append(run.Results, result)
	}
	return JSON(out, sarifLog{"https://json.schemastore.org/sarif-2.1.0.json", "2.1.0", []sarifRun{run}})
}

// textOf keeps [text](address) in code from becoming a link.
func textOf(text string) sarifText {
	return sarifText{plaintext.Clip(strings.ReplaceAll(plaintext.Sentence(text), "](", `\](`), maxSARIFText)}
}

func locationOf(id int, e walkthrough.Evidence) sarifLocation {
	l := sarifLocation{ID: id}
	l.Physical.Artifact.URI = (&url.URL{Path: e.Path}).String()
	l.Physical.Region.StartLine, l.Physical.Region.EndLine = e.Line, e.EndLine
	return l
}
