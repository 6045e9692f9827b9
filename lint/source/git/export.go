package git

import (
	"context"
	"os"
	"path/filepath"
	"strings"
)

// Export writes a commit's files into the folder tree below scratch, through an index of its own.
func (c Checkout) Export(ctx context.Context, commit, scratch string) (tree string, err error) {
	tree = filepath.Join(scratch, "tree")
	if err := os.Mkdir(tree, 0o700); err != nil {
		return "", err
	}
	return tree, c.export(ctx, commit, filepath.Join(scratch, "index"), tree)
}

const submoduleMode = "160000 "

func (c Checkout) export(ctx context.Context, commit, index, tree string) error {
	// A hook's GIT_DIR would lead a submodule's commands to the repository around it.
	env := []string{"GIT_DIR=" + filepath.Join(c.Top, ".git"), "GIT_INDEX_FILE=" + index, "GIT_LFS_SKIP_SMUDGE=1"}
	if _, err := run(ctx, c.Top, env, "-c", "core.sparseCheckout=false", "-c", "core.splitIndex=false", "read-tree", "--no-recurse-submodules", commit); err != nil {
		return err
	}
	if _, err := run(ctx, c.Top, env, "checkout-index", "--all", "--prefix="+filepath.ToSlash(tree)+"/"); err != nil {
		return err
	}
	entries, err := run(ctx, c.Top, env, "ls-files", "-z", "--stage")
	for entry := range strings.SplitSeq(entries, "\x00") {
		if rest, isSubmodule := strings.CutPrefix(entry, submoduleMode); isSubmodule {
			pinned, _, _ := strings.Cut(rest, " ")
			_, name, _ := strings.Cut(rest, "\t")
			// One that is not checked out, or lacks the commit, has no past: its findings are new.
			_ = Checkout{filepath.Join(c.Top, name)}.export(ctx, pinned, index, filepath.Join(tree, name))
		}
	}
	return err
}
