"""The build: check, list documents, plan jobs, run them, stage the files and commit them. `build` is the start."""
