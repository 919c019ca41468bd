module ringside

go 1.26
