create function iiko_import.directory_counts(seen bigint, written bigint, vanished bigint)
returns jsonb
language sql stable
return jsonb_build_object('updated', written, 'unchanged', seen - written, 'missing', vanished);

comment on function iiko_import.directory_counts is 'What a job did to the rows of a directory.';
