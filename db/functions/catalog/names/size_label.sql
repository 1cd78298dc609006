create function catalog.size_label(label text)
returns text
language sql immutable
return catalog.tidy_name(regexp_replace(label, '(?<=\S)\(', ' (', 'g'));

comment on function catalog.size_label is 'A size as a menu prints it: "L(60см)" is "L (60 см)".';

grant execute on function catalog.size_label to vitrina_admin;
