create domain platform.label as text check (length(value) <= 200);

comment on domain platform.label is 'text of at most 200 characters';
