create function ordering.trial_text(finding text)
returns text
language sql immutable
return case finding
    when 'PASSED' then 'The till agrees.'
    when 'SKIPPED' then 'No dish on sale needs this, so it was not tried.'
    when 'OTHER_TOTAL' then 'The till counts another sum than a guest would be shown.'
    when 'DISCOUNTED'
        then
            'The till adds a discount or surcharge of its own, which a guest is not shown. '
            'Turn automatic ones off for this order type in iiko.'
    when 'DEFAULT_RESTORED'
        then 'The till puts the modifier back. Only the comment tells the kitchen to leave it out.'
    when 'DOUBLED' then 'The till made a second order. After a lost connection, one could be cooked twice.'
    when 'REFUSED' then 'The till refused the order, and would refuse a guest''s like it.'
    when 'NOT_SENT' then 'The order did not reach the till. See that it is on, and check again.'
    when 'UNKNOWN' then 'iiko did not say what the till made of the order. Check again.'
end;

comment on function ordering.trial_text is 'A trial''s finding in plain words.';

grant execute on function ordering.trial_text to vitrina_staff;
