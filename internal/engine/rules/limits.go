package rules

// Version is the newest format of rules file that this program reads.
const Version = 1

// MaxFileBytes is the size of the largest rules file. Read one byte more, and Parse refuses the file by name.
const MaxFileBytes = 512 << 10

// The limits of a layer.
const (
	MaxLayerFiles = 1000
	MaxLayerBytes = 4 << 20
)

// The other limits of a rules file. docs/tuning.md lists them.
const (
	maxEntries       = 500 // of each of rules, gaps and controls
	maxCases         = 50  // alternatives of a rule, and conditions under one with or unless
	maxNames         = 30  // that one pattern captures
	maxListItems     = 1000
	maxUnfoldedBytes = 4 << 20 // the file with its aliases written out; likewise its patterns with their definitions
	maxPatternBytes  = 32 << 10
	maxPatternSteps  = 20_000    // instructions of one compiled pattern: repeats multiply them
	maxFileSteps     = 1_000_000 // of all patterns in a file
	maxConditions    = 20_000    // in a file, with alternatives written out
	maxTextBytes     = 2000
	maxIDBytes       = 64
	maxLinkBytes     = 500
	maxGlobBytes     = 500
	maxGlobChoices   = 100
	maxQuestions     = 1000
	maxClosing       = 10
	maxProblems      = 100
	maxSyntaxErrors  = 50
	maxRecoveryBytes = 1 << 20 // the file's size times its syntax errors, since each has it read again
)
