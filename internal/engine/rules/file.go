package rules

// File is the grammar of a rules file. The yaml tags of it and its parts drive both the parser and the JSON Schema.
type File struct {
	Version int `yaml:"version,omitempty"`
	For     For `yaml:"for,omitempty"`
	// Public lets a file in a private owner repository apply to public repositories.
	Public       bool      `yaml:"public,omitempty"`
	Inherit      *bool     `yaml:"inherit,omitempty"`
	MaxQuestions int       `yaml:"max_questions,omitempty"`
	Threshold    Threshold `yaml:"threshold,omitempty"`
	Mode         Mode      `yaml:"mode,omitempty"`
	// Closing is nil to inherit, and empty for no closing question.
	Closing   []string            `yaml:"closing,omitempty"`
	Ignore    Globs               `yaml:"ignore,omitempty"`
	Disable   []Disable           `yaml:"disable,omitempty"`
	Enable    []string            `yaml:"enable,omitempty"`
	Overrides map[string]Override `yaml:"overrides,omitempty"`
	Skip      Skip                `yaml:"skip,omitempty"`
	Define    map[string]*Pattern `yaml:"define,omitempty"`
	Utils     Utils               `yaml:"utils,omitempty"`
	Rules     []Rule              `yaml:"rules,omitempty"`
	Facts     []Extractor         `yaml:"facts,omitempty"`
	Gaps      []Gap               `yaml:"gaps,omitempty"`
	Controls  []Control           `yaml:"controls,omitempty"`
}

// Disable switches rules off, everywhere or under Paths. As a plain string it is its Rule.
type Disable struct {
	// Rule and Rules mean the same, so that either reads well.
	Rule  []string `yaml:"rule,omitempty"`
	Rules []string `yaml:"rules,omitempty"`
	Paths Globs    `yaml:"paths,omitempty"`
}

// Override changes how a rule speaks and ranks, and can narrow it. The rule keeps its own conditions.
type Override struct {
	Ask      string      `yaml:"ask,omitempty"`
	Fact     string      `yaml:"fact,omitempty"`
	Answer   string      `yaml:"answer,omitempty"`
	FollowUp string      `yaml:"follow_up,omitempty"`
	Topic    string      `yaml:"topic,omitempty"`
	Weight   int         `yaml:"weight,omitempty"`
	Part     Part        `yaml:"part,omitempty"`
	Mode     Mode        `yaml:"mode,omitempty"`
	Minor    *bool       `yaml:"minor,omitempty"`
	Link     string      `yaml:"link,omitempty"`
	Locked   bool        `yaml:"locked,omitempty"`
	Unless   []Condition `yaml:"unless,omitempty"`
}
