create function iiko_import.issue_message(subject text, name text, code text)
returns text
language sql immutable
return subject || coalesce(' "' || left(name, 200) || '"', '') || ' ' || case code
    when 'COMBO_SKIPPED' then 'is a combo, and combos are not imported'
    when 'DANGLING_MODIFIER' then 'is used by a dish but not defined in the menu'
    when 'INVALID_GROUP' then 'is in a group whose id is not a UUID'
    when 'INVALID_LIMITS' then 'has quantity limits that are not numbers from 0 to 999'
    when 'INVALID_PRICE' then 'has a price that is not an amount of money'
    when 'INVALID_UUID' then 'has an id that is not a UUID'
    when 'MISSING' then 'is no longer in the menu'
    when 'MISSING_NAME' then 'has no name'
    when 'NEGATIVE_PRICE' then 'has a negative price'
    when 'NO_LIMITS' then 'cannot be ordered: its minimum, maximum and default are all 0'
    when 'NUL_CHARACTER' then 'has a NUL character in its name'
    when 'NULL_PRICE' then 'has no price'
    when 'PRICE_CONFLICT' then 'is listed with different prices'
    when 'PRICE_TOO_LARGE' then 'has a price above 9,999,999,999.99'
    when 'WOULD_GO_MISSING' then 'would go missing if this reply were accepted'
    when 'WRONG_TYPE' then 'has a field of the wrong type'
end || '.';

comment on function iiko_import.issue_message is 'An import issue in plain words.';
