// Empty, for a template that never uses x86's intrinsics.
