create function customer.save_draft(typed_kind text, expected integer, typed text)
returns void
language plpgsql
as $$
declare
    draft customer.document_draft := customer.lock_draft(typed_kind, expected);
    clean text := nullif(btrim(replace(typed, E'\r\n', E'\n'), E' \t\r\n\u00a0'), '');
begin
    if length(clean) > 100000 then
        perform platform.invalid('text', 'TOO_LONG.document');
    end if;
    update customer.document_draft d set text = clean
    where d.kind = draft.kind and d.text is distinct from clean;
end;
$$;

comment on function customer.save_draft is 'Sets the text that the next version of a document will have.';

grant execute on function customer.save_draft to vitrina_admin;

create trigger bump_version before update on customer.document_draft
for each row execute function platform.bump_version();
