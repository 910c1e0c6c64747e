package rules

import "pr-walkthrough/internal/engine/source"

// Scope is where a Condition looks.
type Scope string

// The scopes.
const (
	InLine        Scope = "line"
	InStatement   Scope = "statement"
	Before        Scope = "before"
	After         Scope = "after"
	Inside        Scope = "inside"
	InBlock       Scope = "block"
	Around        Scope = "around"
	InSignature   Scope = "signature"
	InDecorators  Scope = "decorators"
	InParent      Scope = "parent"
	InOpener      Scope = "opener"
	InSiblings    Scope = "siblings"
	InFunction    Scope = "function"
	InHunk        Scope = "hunk"
	InFile        Scope = "file"
	InPath        Scope = "path"
	InTests       Scope = "tests"
	InChange      Scope = "change"
	InOtherFiles  Scope = "other_files"
	InTitle       Scope = "title"
	InDescription Scope = "description"
)

// Scopes lists every Scope.
func Scopes() []Scope {
	return []Scope{
		InLine, InStatement, Before, After, Inside, InBlock, Around, InParent, InOpener, InSiblings, InDecorators, InSignature, InFunction,
		InHunk, InFile, InPath, InTests, InChange, InOtherFiles, InTitle, InDescription,
	}
}

// LineSet is which lines a Condition sees. The default is the side of the rule's own line,
// and the new side for a scope that spans files.
type LineSet string

// The sets of lines.
const (
	NewLines       LineSet = "new"
	OldLines       LineSet = "old"
	AddedLines     LineSet = "added"
	RemovedLines   LineSet = "removed"
	UnchangedLines LineSet = "unchanged"
)

// LineSets lists every LineSet.
func LineSets() []LineSet {
	return []LineSet{NewLines, OldLines, AddedLines, RemovedLines, UnchangedLines}
}

// Views lists the values of the key "in".
func Views() []string { return []string{"code", "strings", "comments"} }

// Languages lists the values of the key "languages".
func Languages() []string { return source.Languages() }

// Kinds lists the values of the key "kinds".
func Kinds() []string {
	return []string{"source", "view", "migration", "test", "development", "config", "ci", "manifest", "docs", "lock", "vendored", "generated", "other"}
}

// Provided lists the names that a template or a later pattern may use although no pattern captures them.
func Provided() []string {
	return []string{"function", "file", "line", "code", "match", "old_code", "lost", "gained", "files", "count", "names", "related"}
}
