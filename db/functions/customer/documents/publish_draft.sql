create function customer.publish_draft(typed_kind text, expected integer)
returns integer
language plpgsql
as $$
declare
    draft customer.document_draft := customer.lock_draft(typed_kind, expected);
begin
    if draft.text is null then
        perform platform.invalid('text', 'REQUIRED.document_text');
    end if;
    -- The same text is no new version, so a repeated call does not ask every guest again.
    insert into customer.document (kind, version, text)
    select draft.kind, coalesce(max(c.version), 0) + 1, draft.text
    from customer.current_document c where c.kind = draft.kind
    having max(c.text) is distinct from draft.text;
    return (select c.version from customer.current_document c where c.kind = draft.kind);
end;
$$;

comment on function customer.publish_draft is 'Puts a draft in force, and gives the number of that version.';

grant execute on function customer.publish_draft to vitrina_admin;
