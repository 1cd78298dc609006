create domain platform.prose as text check (length(value) <= 10000);

comment on domain platform.prose is 'text of at most 10,000 characters';
