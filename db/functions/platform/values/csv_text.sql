create function platform.csv_text(value text)
returns text
language sql immutable
return coalesce('"' || replace(regexp_replace(value, '^(?=\s*[=+@-])', ''''), '"', '""') || '"', '');

comment on function platform.csv_text is
'Text as a field of a CSV file. What a spreadsheet would run as a formula gets an apostrophe first.';

grant execute on function platform.csv_text to vitrina_staff;
