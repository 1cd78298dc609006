create function storefront.off_sale_cause(reasons text[])
returns text
language sql immutable
return case
    when reasons <@ '{OUT_OF_HOURS,OUT_OF_IIKO_HOURS}' then null
    when
        reasons is null or 'NEVER_IN_IIKO_HOURS' = any(reasons)
        or not reasons <@ array_append(storefront.passing_reasons(), 'HIDDEN_HERE')
        then 'WITHDRAWN'
    -- Of several causes, the one that would outlast the others comes first.
    when 'HIDDEN_HERE' = any(reasons) then 'HIDDEN_HERE'
    when 'MISSING_TOO_LONG' = any(reasons) then 'MISSING_TOO_LONG'
    when 'INVALID_TOO_LONG' = any(reasons) then 'INVALID_TOO_LONG'
    when 'REJECTED_BY_IIKO' = any(reasons) then 'REJECTED_BY_IIKO'
    when 'STOPPED' = any(reasons) then 'STOPPED'
    else 'REQUIRED_GROUP_EMPTY'
end;

comment on function storefront.off_sale_cause is
'The one cause that a variant''s time off sale is put down to. Null if it is on sale, its hours aside. '
'The reasons are null for one that is not in the offer, such as a draft.';
