// Package postgrestest gives a test an empty PostgreSQL database. Only tests import it.
package postgrestest

import (
	"crypto/rand"
	"database/sql"
	"net/url"
	"os"
	"strings"
	"testing"

	_ "github.com/jackc/pgx/v5/stdlib" // the driver
)

const variable = "WALKTHROUGH_TEST_POSTGRES_URL"

// Database returns the URL of a database that lasts until the test ends. With no server it skips the test, or in CI fails it.
func Database(t *testing.T) string {
	t.Helper()
	server := os.Getenv(variable)
	if server == "" && os.Getenv("CI") == "true" {
		t.Fatal(variable + " must be set in CI")
	}
	if server == "" {
		t.Skip("set " + variable + " to a PostgreSQL server on which databases may be created")
	}
	address, err := url.Parse(server)
	if err != nil {
		t.Fatal(err)
	}
	db, err := sql.Open("pgx", server)
	if err != nil {
		t.Fatal(err)
	}
	db.SetMaxIdleConns(0)
	name := "walkthrough_test_" + strings.ToLower(rand.Text())
	if _, err := db.Exec("CREATE DATABASE " + name); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		defer db.Close()
		if _, err := db.Exec("DROP DATABASE " + name + " WITH (FORCE)"); err != nil {
			t.Error(err)
		}
	})
	address.Path = "/" + name
	return address.String()
}
