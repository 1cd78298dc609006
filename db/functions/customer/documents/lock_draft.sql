create function customer.lock_draft(typed_kind text, expected integer)
returns customer.document_draft
language plpgsql
as $$
declare
    draft customer.document_draft;
begin
    select * into draft from customer.document_draft d
    where d.kind = upper(btrim(typed_kind)) for no key update;
    if not found then
        perform platform.invalid('kind', 'INVALID_VALUE.document_kind', jsonb_build_object(
            'kinds', (select string_agg(d.kind, ', ' order by d.position) from customer.document_draft d)
        ));
    end if;
    perform platform.check_version(draft.version, expected);
    return draft;
end;
$$;

comment on function customer.lock_draft is
'A document''s draft, unless someone has changed it since it was read.';

grant execute on function customer.lock_draft to vitrina_admin;
