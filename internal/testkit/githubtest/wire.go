package githubtest

import "time"

// These types are GitHub's JSON, as far as a client of ours can need it.

type wireUser struct {
	Login string `json:"login"`
	ID    int64  `json:"id"`
	Type  string `json:"type"`
}

type wireRepo struct {
	ID            int64     `json:"id"`
	Name          string    `json:"name"`
	FullName      string    `json:"full_name"`
	Owner         *wireUser `json:"owner"`
	Private       bool      `json:"private"`
	Archived      bool      `json:"archived"`
	DefaultBranch string    `json:"default_branch"`
	HTMLURL       string    `json:"html_url"`
	CloneURL      string    `json:"clone_url"`
}

type wireInstallation struct {
	ID          int64       `json:"id"`
	Account     *wireUser   `json:"account,omitempty"`
	Permissions Permissions `json:"permissions,omitempty"`
	Events      []string    `json:"events,omitempty"`
	HTMLURL     string      `json:"html_url,omitempty"`
	Selection   string      `json:"repository_selection,omitempty"`
	SuspendedAt *time.Time  `json:"suspended_at,omitempty"`
}

type wireLabel struct {
	Name string `json:"name"`
}

type wireBranch struct {
	Ref  string    `json:"ref"`
	SHA  string    `json:"sha"`
	Repo *wireRepo `json:"repo"`
}

type wireLink struct {
	HTMLURL string `json:"html_url"`
}

type wireIssue struct {
	Number      int         `json:"number"`
	Title       string      `json:"title"`
	Body        *string     `json:"body"`
	State       string      `json:"state"`
	Locked      bool        `json:"locked"`
	Draft       bool        `json:"draft"`
	User        *wireUser   `json:"user"`
	Labels      []wireLabel `json:"labels"`
	HTMLURL     string      `json:"html_url"`
	PullRequest *wireLink   `json:"pull_request,omitempty"`
}

type wirePull struct {
	wireIssue
	ID           int64      `json:"id"`
	Base         wireBranch `json:"base"`
	Head         wireBranch `json:"head"`
	Merged       bool       `json:"merged"`
	Additions    int        `json:"additions"`
	Deletions    int        `json:"deletions"`
	ChangedFiles int        `json:"changed_files"`
	Comments     int        `json:"comments"`
	UpdatedAt    time.Time  `json:"updated_at"`
}

type wireFile struct {
	SHA         string `json:"sha"`
	Filename    string `json:"filename"`
	Previous    string `json:"previous_filename,omitempty"`
	Status      string `json:"status"`
	Additions   int    `json:"additions"`
	Deletions   int    `json:"deletions"`
	Changes     int    `json:"changes"`
	Patch       string `json:"patch,omitempty"`
	ContentsURL string `json:"contents_url"`
}

type wireComment struct {
	ID        int64     `json:"id"`
	Body      string    `json:"body"`
	User      *wireUser `json:"user"`
	HTMLURL   string    `json:"html_url"`
	CreatedAt time.Time `json:"created_at"`
	UpdatedAt time.Time `json:"updated_at"`
}

type wireFrom struct {
	From string `json:"from"`
}

type wireBaseChange struct {
	Ref wireFrom `json:"ref"`
	SHA wireFrom `json:"sha"`
}

type wireChanges struct {
	Title *wireFrom       `json:"title,omitempty"`
	Body  *wireFrom       `json:"body,omitempty"`
	Base  *wireBaseChange `json:"base,omitempty"`
}

// payload is the body of any webhook.
type payload struct {
	Zen          string            `json:"zen,omitempty"`
	Action       string            `json:"action,omitempty"`
	Number       int               `json:"number,omitempty"`
	Before       string            `json:"before,omitempty"`
	After        string            `json:"after,omitempty"`
	Changes      *wireChanges      `json:"changes,omitempty"`
	Label        *wireLabel        `json:"label,omitempty"`
	PullRequest  *wirePull         `json:"pull_request,omitempty"`
	Issue        *wireIssue        `json:"issue,omitempty"`
	Comment      *wireComment      `json:"comment,omitempty"`
	CheckRun     *CheckRun         `json:"check_run,omitempty"`
	Repository   *wireRepo         `json:"repository,omitempty"`
	Installation *wireInstallation `json:"installation,omitempty"`
	Sender       *wireUser         `json:"sender,omitempty"`

	RepositoriesRemoved []*wireRepo `json:"repositories_removed,omitempty"`
}
